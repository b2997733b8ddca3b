// One element's link to a Go program. It outlasts the program, and the element's stay in the page.

/** @import { Handle, Markup, Mount } from "./bridge.js" */
/** @import { Program } from "./program.js" */
import { Calls } from "./calls.js";
import { Deferred } from "./deferred.js";
import { Events } from "./events.js";
import { full, noteTraining, programs, small, smallCanRun, smallCanShow, startsInTrainer, trainer } from "./programs.js";
import { Skeleton } from "./skeleton.js";
import { nextTask } from "./task.js";

export class Board {
  #element;
  #readMarkup;
  #skeleton;
  #events;

  /** @type {"asleep" | "waiting" | "mounted" | "ready" | "loading"} */
  #state = "asleep";
  /** @type {Program | undefined} The program that has the board, or is about to. */
  #program;
  /** The largest program that has had the board, which never moves down. */
  #least = small;
  #failed = false;
  /** Whether the keys were the board's when it moved up. */
  #hadFocus = false;
  /** Tells the program that the trainer, which it asked for, cannot be had. */
  #onStranded = () => {};
  /** @type {Handle | undefined} */
  #handle;
  /** Counts mounts, so that a late word from an earlier one is ignored. */
  #generation = 0;
  #ready = new Deferred();
  #calls = new Calls();

  /** @type {Markup | undefined} The markup as the program last saw it. */
  #markup;
  #stale = false;
  #snapshot = "";
  /** @type {Record<string, unknown>} What the properties read while there is no program to ask. */
  #properties = { fen: "", pgn: "", outcome: null, legalMoves: [] };

  /**
   * @param {HTMLElement} element
   * @param {() => Markup} readMarkup
   */
  constructor(element, readMarkup) {
    this.#element = element;
    this.#readMarkup = readMarkup;
    this.#skeleton = new Skeleton(element);
    this.#events = new Events(element);
  }

  get ready() {
    this.#flush();
    return this.#ready.promise;
  }

  /** @param {string} name */
  get(name) {
    this.#flush();
    return this.#handle ? this.#handle.get(name) : this.#properties[name];
  }

  /**
   * A board outside the page wakes for as long as a call takes.
   *
   * @param {string} name
   * @param {unknown[]} values
   * @returns {Promise<any>}
   */
  call(name, ...values) {
    const answer = this.#calls.add(name, values);
    this.wake();
    this.#runQueued();
    return answer;
  }

  /** Passes on a change of markup, together with any others made in the same tick. */
  markupChanged() {
    if (!this.#stale) queueMicrotask(() => this.#flush());
    this.#stale = true;
  }

  /** Wakes a board that has only been waiting to come near. One that has failed waits for a call. */
  use() {
    if (!this.#failed) this.wake();
  }

  /** @param {boolean} [now] Has it drawn before this returns, if its program is running. */
  wake(now = false) {
    if (this.#state !== "asleep") return;
    this.#failed = false;
    this.#state = "waiting";
    this.#becomeUnready();
    this.#skeleton.reset();
    if (now) this.#attach(true);
    // Boards that arrive together share the full program if any of them needs it.
    queueMicrotask(() => (this.#fitsSmall() ? nextTask(() => this.#attach()) : this.#attach()));
  }

  /** Frees all that the program holds for this board. The game stays, in the snapshot. */
  sleep() {
    if (this.#state === "asleep") return;
    if (this.#handle) {
      for (const name of Object.keys(this.#properties)) this.#properties[name] = this.get(name);
      this.#handle?.dispose();
    }
    this.#stop(new Error("the board was removed from the page"));
  }

  // The rest is for program.js.

  /**
   * @param {Program} program
   * @param {Mount} mount
   */
  mount(program, mount) {
    if (program !== this.#program) this.#leaveFor(program);
    if (this.#state !== "waiting") return;
    if (program === small && !this.#fitsSmall()) return this.#moveUp();
    this.#state = "mounted";
    this.#least = program;
    if (program.sheet) this.#skeleton.adopt(program.sheet);
    const generation = ++this.#generation;
    const current = () => generation === this.#generation;

    // A snapshot belongs to the markup it was taken under. What changed since then follows as a change.
    if (!this.#markup || !this.#snapshot) this.#markup = this.#readMarkup();
    if (program === trainer) noteTraining(this.#markup);
    const handle = mount({
      ...this.#markup,
      element: this.#element,
      root: this.#skeleton.root,
      snapshot: this.#snapshot,
      remember: (snapshot) => {
        if (current()) this.#snapshot = snapshot;
      },
      moveUp: (failed) => {
        this.#onStranded = failed;
        this.#moveUp(trainer);
      },
      showPieces: (wanted) => this.#skeleton.showPieces(wanted),
      emit: (type, detail) => this.#events.emit(type, detail),
      ask: (type, detail) => this.#events.ask(type, detail),
      showing: (fen, ply) => this.#events.showing(fen, ply),
      ready: () => queueMicrotask(() => current() && this.#becomeReady()),
    });
    if (!current()) return;
    this.#handle = handle;
    this.markupChanged();
  }

  /** @param {number} fraction */
  showProgress(fraction) {
    this.#skeleton.showProgress(fraction);
  }

  /**
   * A program has stopped, and is on its way again.
   *
   * @param {Program} program
   */
  interrupt(program) {
    if (program !== this.#program) return;
    this.#unmount(new Error("the board had to restart before it could answer"));
    this.#state = "waiting";
    this.#becomeUnready();
  }

  /**
   * @param {Program} program
   * @param {string} message
   */
  fail(program, message) {
    const error = new Error(message);
    if (program !== this.#program && this.#handle) {
      // It could not move up, and goes on as it is until something asks again.
      program.detach(this);
      this.#calls.rejectWaiting(error);
      this.#onStranded();
      if (this.#state === "ready" && this.#isAtHome()) this.#ready.resolve();
    } else {
      this.#stop(error);
      this.#failed = true;
      this.#skeleton.showFailure(message, () => this.#element.isConnected && this.wake());
    }
    if (this.#failed) this.#becomeUnready();
    this.#ready.reject(error);
    this.#events.emit("tabiya-error", { message });
  }

  /** The program that could not be had is running after all. */
  recover() {
    if (!this.#element.isConnected) return;
    this.wake();
    this.markupChanged();
  }

  #fitsSmall() {
    return this.#least === small && smallCanShow(this.#readMarkup()) && this.#calls.waiting.every(smallCanRun);
  }

  #isAtHome() {
    return this.#program !== small || this.#fitsSmall();
  }

  #attach(now = false) {
    if (this.#state !== "waiting" || this.#program) return;
    if (this.#least === trainer || startsInTrainer(this.#readMarkup())) this.#program = trainer;
    else this.#program = full.started || !this.#fitsSmall() ? full : small;
    this.#program.attach(this, now);
  }

  /** Asks for a larger program. The present one keeps the board on show until that is running. */
  #moveUp(program = full) {
    this.#becomeUnready();
    program.attach(this);
  }

  /**
   * The game goes along in the snapshot, which the smaller program leaves as it lets go.
   *
   * @param {Program} program
   */
  #leaveFor(program) {
    this.#program?.detach(this);
    this.#hadFocus = this.#element.matches(":focus-within");
    this.#handle?.dispose();
    this.#unmount(new Error("something else was loaded before this had finished"));
    this.#program = program;
    this.#state = "waiting";
  }

  #becomeReady() {
    this.#state = "ready";
    if (this.#handle?.get("loading")) return this.#awaitMarkup();
    if (this.#hadFocus) this.#skeleton.regainFocus();
    this.#hadFocus = false;
    if (this.#isAtHome()) this.#ready.resolve();
    this.#runQueued();
  }

  /** Calls that follow a change of `src` are meant for the game in it. */
  #awaitMarkup() {
    this.#state = "loading";
    this.#becomeUnready();
  }

  #runQueued() {
    if (this.#events.asking) return queueMicrotask(() => this.#runQueued());
    for (let name = this.#calls.next; name; name = this.#calls.next) {
      this.#flush();
      // A load takes the place of whatever is on its way, and so need not wait for it.
      const open = this.#state === "ready" || (this.#state === "loading" && name === "load");
      if (!open || !this.#handle) return;
      if (this.#program === small && !(smallCanRun(name) && smallCanShow(this.#readMarkup()))) return this.#moveUp();
      this.#calls.runNext(this.#handle, () => {
        this.#runQueued();
        if (!this.#element.isConnected && this.#calls.idle) this.sleep();
      });
    }
  }

  #flush() {
    if (!this.#stale || this.#events.asking) return;
    this.#stale = false;
    if (!this.#handle) return;
    const markup = this.#readMarkup();
    if (JSON.stringify(markup) === JSON.stringify(this.#markup)) return;
    if (this.#program === small && !smallCanShow(markup)) return this.#moveUp();
    this.#markup = markup;
    this.#handle.setMarkup(markup.attributes, markup.text);
    if (this.#state === "ready" && this.#handle?.get("loading")) this.#awaitMarkup();
  }

  /** @param {Error} error For the calls that will now get no answer. */
  #stop(error) {
    for (const program of programs) program.detach(this);
    this.#program = undefined;
    this.#unmount(error);
    this.#state = "asleep";
    this.#calls.rejectWaiting(error);
  }

  /** @param {Error} error */
  #unmount(error) {
    this.#generation++;
    this.#onStranded = () => {};
    this.#handle = undefined;
    this.#skeleton.reset();
    this.#calls.rejectRunning(error);
  }

  /** Whoever is already waiting keeps their promise. */
  #becomeUnready() {
    if (this.#ready.settled) this.#ready = new Deferred();
  }
}
