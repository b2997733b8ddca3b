// Importing this package defines the <tabiya-board> element. It exports types only.

export type Result = "1-0" | "0-1" | "1/2-1/2";

/** A value of the `opponent` attribute: the characters, from level 400 to level 2400. */
export type Opponent =
  | "pip"
  | "bandit"
  | "duchess"
  | "hopper"
  | "barnaby"
  | "ember"
  | "bramble"
  | "tusk"
  | "clover"
  | "saffron"
  | "ledger"
  | "vesper";

/** One of our own sets, as the `pieces` attribute names it. That may also be the address of a folder. */
export type PieceSet = "classic" | "modern" | "storybook";

/** Why a game ended. A loaded game whose result does not show on the board has "recorded". */
export type Reason =
  | "checkmate"
  | "stalemate"
  | "insufficient-material"
  | "dead-position"
  | "repetition"
  | "fifty-moves"
  | "resignation"
  | "agreement"
  | "timeout"
  | "recorded";

export interface Outcome {
  result: Result;
  reason: Reason;
}

export interface Move {
  san: string;
  uci: string;
}

export interface PlayedMove extends Move {
  /** The position after the move. */
  fen: string;
}

/** Scores are for White, and one of the two is null. */
export interface Evaluation {
  /** Hundredths of a pawn. */
  cp: number | null;
  /** Moves to mate: negative if Black mates, and 0 if mate is on the board. */
  mate: number | null;
  /** In SAN, or null if there is no legal move. */
  best: string | null;
  line: string[];
}

export interface ReviewedMove {
  /** Counts from 1. */
  ply: number;
  san: string;
  judgement: "inaccuracy" | "mistake" | "blunder" | null;
  /** The engine's choice, in SAN. */
  best: string | null;
  /** What went wrong, in words. Every mistake and blunder has one. */
  reason: string | null;
  /** Only "miss" goes with a judgement. */
  label: "book" | "best" | "great" | "brilliant" | "miss" | null;
  /** With a judgement: the kind of reason, such as "fork", or "plain" if nothing was proven. */
  motif?: string;
  /** With a judgement: the moves that show the reason, in SAN, from the position before the move. */
  line?: string[];
  /** With a judgement: the pawns that the move costs against the best one. */
  material?: number;
}

/** An accuracy runs from 0 to 100, and is null for a side that made no move. */
export interface Review {
  white: { accuracy: number | null };
  black: { accuracy: number | null };
  moves: ReviewedMove[];
}

/** Names, result and date are as PGN writes them. */
export interface SavedGame {
  id: string;
  white: string;
  black: string;
  result: string;
  date: string;
  /** The length of the main line. */
  plies: number;
}

/** A language whose piece letters can be read. */
export type Alphabet =
  | "English"
  | "German"
  | "Spanish"
  | "French"
  | "Italian"
  | "Dutch"
  | "Portuguese"
  | "Polish"
  | "Hungarian"
  | "Russian";

export interface LoadOptions {
  /** Opens a damaged game as far as it is legal, instead of rejecting. */
  salvage?: boolean;
  /** The encoding of bytes, as `TextDecoder` names it. Without it they are UTF-8, UTF-16 or Windows-1252. */
  encoding?: string;
  /** The piece letters. Without it they are English, or else those in which the game is legal. */
  alphabet?: Alphabet;
}

export interface Loaded {
  /** How many games and positions the input holds. */
  games: number;
  /** A sentence on the piece letters, unless they are English, and on each thing that was left out. */
  warnings: string[];
}

/**
 * Every method may be called before `ready`. On bad input it rejects with an
 * Error that names the cause, and the board stays as it was.
 */
export interface TabiyaBoard extends HTMLElement {
  /** Resolves once the board takes input, and rejects if it cannot load. */
  readonly ready: Promise<void>;
  /** The position shown, or "" before `ready`. Setting it sets the `fen` attribute. */
  fen: string;
  /** The whole game, or "" before `ready`. */
  readonly pgn: string;
  readonly outcome: Outcome | null;
  /** Those of the position shown, or none before `ready`. */
  readonly legalMoves: Move[];

  /** Opens game `index`, from 0, of a FEN or PGN, which may be in a zip or gzip archive. */
  load(input: string | Uint8Array, index?: number, options?: LoadOptions): Promise<Loaded>;
  /** Plays a move given in SAN or UCI. */
  move(text: string): Promise<PlayedMove>;
  /** Shows that ply of the main line, clamped to its ends. */
  goTo(ply: number): Promise<void>;
  undo(): Promise<void>;
  flip(): Promise<void>;
  newGame(): Promise<void>;
  /** Has the engine search the position shown, for 200,000 nodes by default. */
  evaluate(options?: { nodes?: number }): Promise<Evaluation>;
  /** A picture of the position shown, 800 pixels square. */
  image(type?: "image/svg+xml" | "image/png"): Promise<Blob>;
  /** Has the engine judge every move of the main line. */
  review(): Promise<Review>;
  /**
   * Starts a live game with this board's `clock` and `variant`, the inviter having White, and
   * resolves to the friend's link. It rejects if the board has no `relay`.
   */
  invite(): Promise<string>;
  /** The saved games, newest first. */
  games(): Promise<SavedGame[]>;
  /** All of them as one PGN, oldest first. */
  exportGames(): Promise<string>;
}

declare global {
  interface HTMLElementTagNameMap {
    "tabiya-board": TabiyaBoard;
  }

  // The events bubble, so any element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap {
    "tabiya-move": CustomEvent<PlayedMove>;
    "tabiya-gameover": CustomEvent<Outcome>;
    "tabiya-load": CustomEvent<{ games: number; index: number }>;
    "tabiya-position": CustomEvent<{ fen: string; ply: number }>;
    /** Cancelling it refuses the move. */
    "tabiya-beforemove": CustomEvent<Move>;
    "tabiya-puzzle": CustomEvent<{ state: "solved" | "failed" | "revealed"; index: number }>;
    "tabiya-error": CustomEvent<{ message: string }>;
  }
}
