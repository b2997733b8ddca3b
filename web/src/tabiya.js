// <tabiya-board>: the element's public face. All that it shows and does comes from the Go program.

/** @import { LoadOptions, TabiyaBoard } from "../public/tabiya.js" */
import { Board } from "./board.js";
import { languagesOf, watchLanguages } from "./language.js";
import { forget, whenNear } from "./nearness.js";
import { textOf } from "./text.js";

const ATTRIBUTES = [
  "mode",
  "white",
  "black",
  "level",
  "opponent",
  "clock",
  "variant",
  "fen",
  "src",
  "game",
  "ply",
  "shapes",
  "orientation",
  "theme",
  "pieces",
  "controls",
  "storage-key",
  "engine",
  "relay",
  "standalone",
];

/** @implements {TabiyaBoard} */
class TabiyaBoardElement extends HTMLElement {
  static observedAttributes = [...ATTRIBUTES, "lang"];

  #board = new Board(this, () => this.#markup());
  #textObserver = new MutationObserver(() => this.#board.markupChanged());
  #renewals = 0;
  #stopWatching = () => {};

  constructor() {
    super();
    // A property that was set before this script ran would hide ours.
    if (Object.hasOwn(this, "fen")) {
      const { fen } = this;
      Reflect.deleteProperty(this, "fen");
      this.fen = fen;
    }
    this.#textObserver.observe(this, { childList: true, characterData: true, subtree: true });
  }

  connectedCallback() {
    this.#stopWatching = watchLanguages(() => this.#board.markupChanged());
    this.#board.markupChanged(); // It may have moved to where another language is spoken.
    // A board with a relay may have an invitation to answer, or a friend waiting.
    if (this.hasAttribute("standalone") || this.hasAttribute("relay")) this.#board.wake();
    else whenNear(this, (now) => this.#board.wake(now));
  }

  disconnectedCallback() {
    forget(this);
    this.#stopWatching();
    // A move within the page is a removal and an insertion in one tick.
    queueMicrotask(() => this.isConnected || this.#board.sleep());
  }

  attributeChangedCallback() {
    this.#board.markupChanged();
  }

  get ready() {
    return this.#current().ready;
  }

  get fen() {
    return this.#current().get("fen");
  }

  // React and Vue set a property in place of the attribute of the same name.
  set fen(fen) {
    if (fen && fen === this.getAttribute("fen")) this.#renewals++;
    if (fen) this.setAttribute("fen", fen);
    else this.removeAttribute("fen");
  }

  get pgn() {
    return this.#current().get("pgn");
  }

  get outcome() {
    return this.#current().get("outcome");
  }

  get legalMoves() {
    return this.#current().get("legalMoves");
  }

  /**
   * @param {string | Uint8Array} input
   * @param {LoadOptions} [options]
   */
  load(input, index = 0, options) {
    const { salvage, encoding, alphabet } = options ?? {};
    const plain = { salvage: Boolean(salvage), encoding: String(encoding ?? ""), alphabet: String(alphabet ?? "") };
    return this.#current().call("load", input, index, plain);
  }

  /** @param {string} text */
  move(text) {
    return this.#current().call("move", text);
  }

  /** @param {number} ply */
  goTo(ply) {
    return this.#current().call("goTo", ply);
  }

  undo() {
    return this.#current().call("undo");
  }

  flip() {
    return this.#current().call("flip");
  }

  newGame() {
    return this.#current().call("newGame");
  }

  review() {
    return this.#current().call("review");
  }

  /** @param {{ nodes?: number }} [options] */
  evaluate(options) {
    return this.#current().call("evaluate", options?.nodes);
  }

  image(type = "image/svg+xml") {
    return this.#current().call("image", type);
  }

  invite() {
    return this.#current().call("invite");
  }

  games() {
    return this.#current().call("games");
  }

  exportGames() {
    return this.#current().call("exportGames");
  }

  /** The board for a script to use: awake however far off it is, and told of any change of text that the observer has yet to report. */
  #current() {
    if (this.isConnected) this.#board.use();
    if (this.#textObserver.takeRecords().length > 0) this.#board.markupChanged();
    return this.#board;
  }

  #markup() {
    const present = ATTRIBUTES.filter((name) => this.hasAttribute(name));
    const attributes = Object.fromEntries(present.map((name) => [name, this.getAttribute(name) ?? ""]));
    return { attributes: { ...attributes, lang: languagesOf(this), renewals: String(this.#renewals) }, text: textOf(this) };
  }
}

// A page may load the script twice, under two addresses.
if (!customElements.get("tabiya-board")) customElements.define("tabiya-board", TabiyaBoardElement);
