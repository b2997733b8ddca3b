// The one Go program that drives every board on the page, restarted if it stops.

/** @import { Board } from "./board.js" */
/** @import { Loader, Mount } from "./bridge.js" */
import { download } from "./download.js";
import { assets, folder, pageModule } from "./files.js";
import { runGo } from "./go.js";
import { spawnEngine } from "./spawn.js";
import { nextTask } from "./task.js";

// A program that stops this often, this close together, would only stop again.
const MAX_STOPS = 3;
const STOP_WINDOW_MS = 30_000;

/** @type {Set<Board>} Every board that wants the program. */
const boards = new Set();
/** @type {WebAssembly.Module | undefined} */
let module;
/** @type {Mount | undefined} Set while the program runs. */
let mount;
/** @type {Board | undefined} The board being mounted: the culprit, if the program stops now. */
let mounting;
/** @type {number[]} */
let stops = [];
let started = false;

/** @param {Board} board */
export function attach(board) {
  boards.add(board);
  if (started) nextTask(() => mountBoard(board));
  else start();
}

/** @param {Board} board */
export function detach(board) {
  boards.delete(board);
}

async function start() {
  started = true;
  /** @type {Set<Worker>} */
  const workers = new Set();
  /** @type {Loader} */
  const tabiyaLoader = {
    register(mountFunction) {
      mount = mountFunction;
      // One task a board, so that twenty of them do not freeze the page.
      for (const board of boards) nextTask(() => mountBoard(board));
    },
    spawnEngine: (address) => track(spawnEngine(address), workers),
    asset: (name) => (assets[name] ?? new URL(name, folder)).href,
    base: folder,
  };

  try {
    module ??= await download(pageModule, (bytes) => {
      for (const board of boards) board.showProgress(bytes / BUILD.pageSize);
    });
    await runGo(module, { tabiyaLoader }, (cause) => {
      for (const worker of workers) worker.terminate();
      recover(cause);
    });
  } catch (cause) {
    giveUp(`The board could not load: ${cause instanceof Error ? cause.message : cause}.`);
  }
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

/** @param {Board} board */
function mountBoard(board) {
  if (!mount || !boards.has(board)) return;
  mounting = board;
  board.mount(mount);
  mounting = undefined;
}

/** @param {unknown} cause */
function recover(cause) {
  console.error("Tabiya stopped:", cause);
  mount = undefined;
  const now = performance.now();
  stops = [...stops.filter((then) => now - then < STOP_WINDOW_MS), now];

  if (mounting && stops.length > 1) {
    // One board that cannot be mounted must not take the others with it.
    mounting.fail("This board stopped because of a fault in the program.");
  } else if (stops.length >= MAX_STOPS) {
    giveUp("The board stopped because of a fault in the program. Reload the page to go on.");
    return;
  }
  for (const board of boards) board.interrupt();
  start();
}

/**
 * Tells every board. The next one to be attached tries again.
 *
 * @param {string} message
 */
function giveUp(message) {
  started = false;
  for (const board of boards) board.fail(message);
}
