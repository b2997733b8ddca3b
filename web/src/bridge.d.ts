// What passes between the loader and a Go program, in wasm/internal/element.

/** The global `tabiyaLoader`, which only the Go program can see. */
export interface Loader {
  /** Called once, as the program starts. */
  register(mount: Mount): void;
  /** Starts the UCI worker at an address, or ours for "". */
  spawnEngine(address: string): Worker;
  /** The absolute address of a data file, such as "openings.bin". */
  asset(name: string): string;
  /** The chess files in a zip or gzip archive, if they come to no more than `limit` bytes. */
  unpack(archive: Uint8Array<ArrayBuffer>, limit: number): Promise<Uint8Array>;
  /** An SVG drawing as a file of that type. */
  picture(svg: string, type: string): Promise<Blob>;
  /** The absolute address of the bundle's folder. */
  base: string;
  /** The English messages that the program can say. */
  words: string;
}

/** Brings one board to life. It returns nothing if the program stopped meanwhile. */
export type Mount = (host: Host) => Handle | undefined;

/** What the page's author wrote. */
export interface Markup {
  attributes: Record<string, string>;
  text: string;
}

/** The element, as the Go program sees it. */
export interface Host extends Markup {
  element: HTMLElement;
  /** The placeholder that the program replaces with its own tree. */
  root: HTMLElement;
  /** What was last passed to `remember`, or "". */
  snapshot: string;
  emit(type: string, detail: unknown): void;
  /** Fires an event at once, and returns false if a listener cancelled it. */
  ask(type: string, detail: unknown): boolean;
  /** Says which position is shown, whether or not that has changed. */
  showing(fen: string, ply: number): void;
  /** Keeps the game outside the program, to outlive a panic or a removal. */
  remember(snapshot: string): void;
  /** Hands the board to the trainer. If that cannot be had, it calls `failed`. */
  moveUp(failed: () => void): void;
  /** Shows one of our sets or an owner's folder. It rejects with the name of a picture that is missing. */
  showPieces(wanted: string): Promise<void>;
  /** Called when the board has started, and again whenever new markup has finished loading. */
  ready(): void;
}

/** The Go side of a board, as the element sees it. */
export interface Handle {
  get(name: string): any;
  call(name: string, args: unknown[], resolve: (value: unknown) => void, reject: (message: string) => void): void;
  setMarkup(attributes: Record<string, string>, text: string): void;
  dispose(): void;
}
