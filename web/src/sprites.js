// A board's icons and pieces. The Go program draws the symbols #pawn to #king, and this says what they are.

const ROLES = { K: "king", Q: "queen", R: "rook", B: "bishop", N: "knight", P: "pawn" };
const SIDES = { w: "white", b: "black" };

const sets = new Map(Object.entries(BUILD.pieceSets));

/** Each set's knight, as #sample-classic and so on, for choosing among them. */
const samples = [...sets]
  .map(([name, symbols]) => /<symbol id="knight".*?<\/symbol>/s.exec(symbols)?.[0].replace("knight", `sample-${name}`))
  .join("");

export class Sprites {
  #symbols;
  #pictures = new CSSStyleSheet();
  #wanted = "";

  /** @param {ShadowRoot} shadow */
  constructor(shadow) {
    const sprites = Object.assign(document.createElement("div"), { className: "sprites" });
    sprites.setAttribute("aria-hidden", "true");
    sprites.innerHTML = `<svg class="piece-set"></svg><svg>${samples}${BUILD.icons}</svg>`;
    shadow.prepend(sprites);
    this.#symbols = sprites.children[0];
    shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, this.#pictures];
  }

  /**
   * @param {string} wanted The name of one of our sets, or the address of a folder of pictures.
   * @returns {Promise<void>} Rejects with the name of a picture that cannot be shown, and the classic set stands in.
   */
  async showPieces(wanted) {
    if (wanted !== this.#wanted) this.#symbols.innerHTML = sets.get(wanted) ?? BUILD.pieceSets.classic;
    this.#wanted = wanted;
    this.#pictures.replaceSync("");
    if (sets.has(wanted)) return;

    const pictures = Object.entries(SIDES).flatMap(([sideLetter, side]) =>
      Object.entries(ROLES).map(([roleLetter, role]) => this.#showPicture(wanted, `${sideLetter}${roleLetter}.svg`, `.piece.${side}.${role}`)),
    );
    for (const picture of await Promise.allSettled(pictures)) {
      if (picture.status === "fulfilled" || wanted !== this.#wanted) continue;
      this.#pictures.replaceSync("");
      throw picture.reason.message;
    }
  }

  /**
   * A file is only ever used as an image, in which no script runs.
   *
   * @param {string} folder
   * @param {string} file
   * @param {string} selector
   */
  async #showPicture(folder, file, selector) {
    try {
      const address = new URL(folder, document.baseURI);
      address.pathname = address.pathname.replace(/\/?$/, `/${file}`);
      if (!/^https?:/.test(address.protocol)) throw new Error("not a folder");
      this.#pictures.insertRule(`${selector} { background: url(${JSON.stringify(address)}) center / contain no-repeat }`);
      this.#pictures.insertRule(`${selector} use { display: none }`);
      await Object.assign(new Image(), { src: address }).decode();
    } catch (cause) {
      throw new Error(file, { cause });
    }
  }
}
