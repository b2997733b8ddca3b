// <tabiya-board>: the element's public face. All that it shows and does comes from the Go program.

/** @import { LoadOptions, TabiyaBoard } from "../public/tabiya.js" */
import { Board } from "./board.js";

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
  "orientation",
  "theme",
  "pieces",
  "controls",
  "storage-key",
  "engine",
  "standalone",
];

/** @implements {TabiyaBoard} */
class TabiyaBoardElement extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  #board = new Board(this, () => this.#markup());
  #textObserver = new MutationObserver(() => this.#board.markupChanged());

  constructor() {
    super();
    this.#textObserver.observe(this, { childList: true, characterData: true, subtree: true });
  }

  connectedCallback() {
    this.#board.wake();
  }

  disconnectedCallback() {
    // A move within the page is a removal and an insertion in one tick.
    queueMicrotask(() => this.isConnected || this.#board.sleep());
  }

  attributeChangedCallback() {
    this.#board.markupChanged();
  }

  get ready() {
    return this.#board.ready;
  }

  get fen() {
    return this.#current().get("fen");
  }

  // React and Vue set a property in place of the attribute of the same name.
  set fen(fen) {
    if (fen) this.setAttribute("fen", fen);
    else this.removeAttribute("fen");
  }

  get pgn() {
    return this.#current().get("pgn");
  }

  get outcome() {
    return this.#current().get("outcome");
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

  games() {
    return this.#current().call("games");
  }

  exportGames() {
    return this.#current().call("exportGames");
  }

  /** The board, told of any change of text that the observer has yet to report. */
  #current() {
    if (this.#textObserver.takeRecords().length > 0) this.#board.markupChanged();
    return this.#board;
  }

  #markup() {
    const present = ATTRIBUTES.filter((name) => this.hasAttribute(name));
    return {
      attributes: Object.fromEntries(present.map((name) => [name, this.getAttribute(name) ?? ""])),
      text: this.textContent,
    };
  }
}

// A page may load the script twice, under two addresses.
if (!customElements.get("tabiya-board")) customElements.define("tabiya-board", TabiyaBoardElement);
