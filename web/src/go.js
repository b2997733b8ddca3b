// Runs a Go program without leaving a trace on the global object.

import defineGo from "go:wasm_exec";

/**
 * Runs a program until its main function blocks. Once it has stopped, for any
 * reason, the callbacks and timers that it left behind do nothing.
 *
 * @param {WebAssembly.Module} module
 * @param {object} setting
 * @param {object} setting.globals What `js.Global().Get` finds, for this program alone.
 * @param {Record<string, string>} [setting.env] Its environment variables.
 * @param {(cause: unknown) => void} onStop Called at most once.
 */
export async function runGo(module, { globals, env = {} }, onStop) {
  const go = new (defineGo({ __proto__: null, ...globals }))();
  go.env = env;
  let stopped = false;

  /** @param {unknown} cause */
  function stop(cause) {
    if (stopped) return;
    stopped = true;
    go._scheduledTimeouts.forEach((timer) => clearTimeout(timer));
    go._scheduledTimeouts.clear();
    onStop(cause);
  }

  // A panic ends in exit. A trap, such as a stack overflow, is thrown instead.
  go.exit = (code) => stop(new Error(`the program exited with status ${code}`));
  const resume = go._resume.bind(go);
  go._resume = () => {
    try {
      if (!stopped) resume();
    } catch (trap) {
      stop(trap);
    }
  };

  go.run(await WebAssembly.instantiate(module, go.importObject)).catch(stop);
}
