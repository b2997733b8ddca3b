// One Go program, which drives every board that is attached to it, and is restarted if it stops.

/** @import { Board } from "./board.js" */
/** @import { Loader, Mount } from "./bridge.js" */
import assets from "go:data";
import { download } from "./download.js";
import { folder } from "./files.js";
import { runGo } from "./go.js";
import { picture } from "./picture.js";
import { spawnEngine } from "./spawn.js";
import { supported, TOO_OLD } from "./support.js";
import { nextTask } from "./task.js";
import { unpack } from "./unpack.js";

// A program that stops this often, this close together, would only stop again.
const MAX_STOPS = 3;
const STOP_WINDOW_MS = 30_000;

// On so small a heap the collector would hold up one render in every few.
const ENVIRONMENT = { GOGC: "400" };

export class Program {
  /** Whether it is running, or on its way. */
  started = false;
  /** @type {CSSStyleSheet | undefined} The styles that only this program needs. */
  sheet;

  #url;
  #size;
  /** @type {Set<Board>} */
  #boards = new Set();
  /** @type {Board[]} Those that were let down by the last attempt to start. */
  #failed = [];
  /** @type {WebAssembly.Module | undefined} */
  #module;
  /** @type {Mount | undefined} Set while the program runs. */
  #mount;
  /** @type {Board | undefined} The board being mounted: the culprit, if the program stops now. */
  #mounting;
  /** @type {number[]} */
  #stops = [];

  /**
   * @param {URL} url
   * @param {number} size The module's, in bytes and uncompressed.
   */
  constructor(url, size) {
    this.#url = url;
    this.#size = size;
  }

  /**
   * @param {Board} board
   * @param {boolean} [now] Mounts it before returning, if the program is running.
   */
  attach(board, now = false) {
    this.#boards.add(board);
    if (now) this.#mountBoard(board);
    if (this.started) nextTask(() => this.#mountBoard(board));
    else this.#start();
  }

  /** @param {Board} board */
  detach(board) {
    this.#boards.delete(board);
  }

  async #start() {
    this.started = true;
    /** @type {Set<Worker>} */
    const workers = new Set();
    /** @type {Omit<Loader, "words">} */
    const loader = {
      register: (mount) => {
        this.#mount = mount;
        // One task a board, so that twenty of them do not freeze the page.
        for (const board of this.#boards) nextTask(() => this.#mountBoard(board));
        for (const board of this.#failed.splice(0)) board.recover();
      },
      spawnEngine: (address) => track(spawnEngine(address), workers),
      asset: (name) => (assets[name] ?? new URL(name, folder)).href,
      unpack,
      picture,
      base: folder,
    };

    try {
      if (!supported) throw new Error(TOO_OLD);
      this.#module ??= await download(this.#url, this.#size, (fraction) => {
        for (const board of this.#boards) board.showProgress(fraction);
      });
      const words = section(this.#module, "words");
      this.sheet ??= new CSSStyleSheet();
      this.sheet.replaceSync(section(this.#module, "styles"));
      await runGo(this.#module, { globals: { tabiyaLoader: { ...loader, words } }, env: ENVIRONMENT }, (cause) => {
        for (const worker of workers) worker.terminate();
        this.#recover(cause);
      });
    } catch (cause) {
      this.#giveUp(`The board could not load: ${cause instanceof Error ? cause.message : cause}.`);
    }
  }

  /** @param {Board} board */
  #mountBoard(board) {
    if (!this.#mount || !this.#boards.has(board)) return;
    this.#mounting = board;
    board.mount(this, this.#mount);
    this.#mounting = undefined;
  }

  /** @param {unknown} cause */
  #recover(cause) {
    console.error("Tabiya stopped:", cause);
    this.#mount = undefined;
    const now = performance.now();
    this.#stops = [...this.#stops.filter((then) => now - then < STOP_WINDOW_MS), now];

    if (this.#mounting && this.#stops.length > 1) {
      // One board that cannot be mounted must not take the others with it.
      this.#mounting.fail(this, "This board stopped because of a fault in the program.");
    } else if (this.#stops.length >= MAX_STOPS) {
      this.#giveUp("The board stopped because of a fault in the program. Reload the page to go on.");
      return;
    }
    for (const board of this.#boards) board.interrupt(this);
    this.#start();
  }

  /**
   * Tells every board. The next one to be attached tries again, for all of them.
   *
   * @param {string} message
   */
  #giveUp(message) {
    this.started = false;
    this.#failed.push(...this.#boards);
    for (const board of this.#boards) board.fail(this, message);
  }
}

/**
 * A text that the bundler has put into a module.
 *
 * @param {WebAssembly.Module} module
 * @param {string} name
 */
function section(module, name) {
  return new TextDecoder().decode(WebAssembly.Module.customSections(module, name)[0]);
}

/**
 * Keeps a worker in a set for as long as it runs.
 *
 * @param {Worker} worker
 * @param {Set<Worker>} workers
 */
function track(worker, workers) {
  const terminate = worker.terminate.bind(worker);
  workers.add(worker);
  worker.terminate = () => {
    workers.delete(worker);
    terminate();
  };
  return worker;
}
