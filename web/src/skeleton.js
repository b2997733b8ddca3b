// The shadow root as it is before the Go program draws in it.

const sheet = new CSSStyleSheet();
sheet.replaceSync(BUILD.styles);

const shell = parse(`<div class="sprites" aria-hidden="true">${BUILD.sprites}</div><div class="frame"></div>`);
const placeholder = parse(
  '<div class="app loading"><div class="stage"><div class="board"></div></div>' +
    '<div class="panel"><p role="status">Loading…</p><progress aria-label="Loading the board"></progress></div></div>',
);

/** @param {string} html */
function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export class Skeleton {
  #shadow;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#shadow = element.attachShadow({ mode: "open" });
    this.#shadow.adoptedStyleSheets = [sheet];
    this.#shadow.append(shell.cloneNode(true));
    this.reset();
  }

  /** The placeholder that the Go program replaces. */
  get root() {
    return this.#find(".frame > *");
  }

  /** Puts an empty board in place of whatever was drawn. */
  reset() {
    this.#find(".frame").replaceChildren(placeholder.cloneNode(true));
  }

  /** @param {number} fraction */
  showProgress(fraction) {
    this.#shadow.querySelector(".loading progress")?.setAttribute("value", String(fraction));
  }

  /** @param {string} message */
  showFailure(message) {
    this.root.classList.add("failed");
    this.#find("[role=status]").textContent = message;
    this.#find("progress").remove();
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement} */ (this.#shadow.querySelector(selector));
  }
}
