// The shadow root as it is before the Go program draws in it.

import { keepTextReadable } from "./colours.js";
import { loaderWords } from "./language.js";
import { Sprites } from "./sprites.js";
import { supported } from "./support.js";

const sheet = supported ? new CSSStyleSheet() : undefined;
sheet?.replaceSync(BUILD.styles);

const shell = parse('<div class="frame"></div>');
const placeholder = parse(
  '<div class="app loading"><div class="stage"><div class="board"></div></div>' +
    '<div class="panel"><p role="status" id="loading"></p><progress aria-labelledby="loading"></progress></div></div>',
);
const retryButton = parse('<button type="button" class="secondary"></button>');

/** @param {string} html */
function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export class Skeleton {
  #shadow;
  /** @type {Sprites | undefined} Added only when the program needs them. */
  #sprites;
  /** @type {AbortController | undefined} Ends the wait for the connection to come back. */
  #failure;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#shadow = element.attachShadow({ mode: "open" });
    // The sheet alone holds the element's place, so a board that is far off needs nothing more.
    if (sheet) this.adopt(sheet);
  }

  /** @param {CSSStyleSheet} styles */
  adopt(styles) {
    this.#shadow.adoptedStyleSheets = [...new Set([...this.#shadow.adoptedStyleSheets, styles])];
  }

  /** The placeholder that the Go program replaces. */
  get root() {
    return this.#find(".frame > *");
  }

  /** Puts an empty board in place of whatever was drawn. */
  reset() {
    this.#failure?.abort();
    if (!this.#find(".frame")) {
      this.#shadow.append(shell.cloneNode(true));
      keepTextReadable(this.#find(".frame"));
    }
    this.#find(".frame").replaceChildren(placeholder.cloneNode(true));
    this.#find("[role=status]").textContent = loaderWords(this.#shadow.host).loading;
  }

  /** Gives the keys back to a board that another program has taken over. */
  regainFocus() {
    if (!this.#shadow.activeElement) (this.#find(".places [aria-current]") ?? this.root).focus({ preventScroll: true });
  }

  /** @param {number} fraction */
  showProgress(fraction) {
    this.#shadow.querySelector(".loading progress")?.setAttribute("value", String(fraction));
  }

  /** @param {string} wanted */
  showPieces(wanted) {
    this.#sprites ??= new Sprites(this.#shadow);
    return this.#sprites.showPieces(wanted);
  }

  /**
   * @param {string} message
   * @param {() => unknown} retry Called at a person's wish, or when the connection comes back.
   */
  showFailure(message, retry) {
    this.root.classList.add("failed");
    const words = loaderWords(this.#shadow.host);
    // The cause is in English, as it is for the host page.
    this.#find("[role=status]").textContent = words === BUILD.words.en ? message : `${words.failed} (${message})`;
    this.#find("progress").remove();
    if (!supported) return;

    this.#find(".panel").append(retryButton.cloneNode(true));
    this.#find("button").textContent = words.retry;
    this.#find("button").addEventListener("click", retry);
    this.#failure = new AbortController();
    addEventListener("online", retry, { signal: this.#failure.signal, once: true });
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement} */ (this.#shadow.querySelector(selector));
  }
}
