// The engine as a classic worker: UCI lines in, UCI lines out.

import { download } from "./download.js";
import { runGo } from "./go.js";
import { nextTask } from "./task.js";

/** @type {string[]} Lines that came before the engine was listening. */
const early = [];
/** @type {(line: string) => unknown} */
let hear = (line) => early.push(line);
self.onmessage = ({ data }) => hear(String(data));

const tabiyaEngine = {
  post: (/** @type {string} */ line) => self.postMessage(line),
  pause: nextTask,
  /** @param {(line: string) => void} listener */
  listen(listener) {
    // Go is still inside this call, so the backlog waits until it has returned.
    queueMicrotask(() => {
      hear = listener;
      for (const line of early.splice(0)) listener(line);
    });
  },
};

/**
 * The module lies beside this script, unless the loader says otherwise in the
 * worker's name: a blob has no folder, and a site's own bundler renames files.
 */
function moduleURL() {
  const hint = /^tabiya (.+)/.exec(self.name)?.[1];
  if (!hint) return new URL(BUILD.engineModule, location.href);

  // A page left open across a release names a module that does not go with this script.
  const file = BUILD.engineModule.replace(/.*\//, "");
  return hint.includes(file.replace(".wasm", "")) ? new URL(hint) : new URL(file, hint);
}

// reportError makes the Worker object fire `error`, which a rejected promise would not.
const fail = (/** @type {unknown} */ cause) => self.reportError(cause);

download(moduleURL(), BUILD.engineSize)
  .then((module) => runGo(module, { globals: { tabiyaEngine } }, fail))
  .catch(fail);
