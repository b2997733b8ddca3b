// One element's events.

export class Events {
  /** Set while listeners run in the middle of a change, when the program can be read but not called. */
  asking = false;

  #element;
  #shown = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /**
   * Listeners run from a microtask, so that they never find the program in the middle of a change.
   *
   * @param {string} type
   * @param {unknown} detail
   */
  emit(type, detail) {
    queueMicrotask(() => this.#dispatch(type, detail, false));
  }

  /**
   * Fires an event at once, and returns false if it was cancelled.
   *
   * @param {string} type
   * @param {unknown} detail
   */
  ask(type, detail) {
    this.asking = true;
    const allowed = this.#dispatch(type, detail, true);
    this.asking = false;
    return allowed;
  }

  /**
   * @param {string} fen
   * @param {number} ply
   */
  showing(fen, ply) {
    if (this.#shown !== `${fen} ${ply}`) this.emit("tabiya-position", { fen, ply });
    this.#shown = `${fen} ${ply}`;
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   * @param {boolean} cancelable
   */
  #dispatch(type, detail, cancelable) {
    // A preview inside another board is none of the host page's business.
    const root = this.#element.getRootNode();
    const composed = !(root instanceof ShadowRoot && root.host.localName === this.#element.localName);
    return this.#element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed, cancelable }));
  }
}
