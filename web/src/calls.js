// The calls of one element's methods, which take effect in the order that they were made.

/** @import { Handle } from "./bridge.js" */

/** @typedef {{ name: string, args: unknown[], resolve(value: any): void, reject(error: Error): void }} Call */

export class Calls {
  /** @type {Call[]} */
  #queued = [];
  /** @type {Set<Call>} Those that the program has yet to answer. */
  #running = new Set();

  /** The names of those that wait. */
  get waiting() {
    return this.#queued.map(({ name }) => name);
  }

  /** The name of the one whose turn it is. A long file takes a while to read, and the calls after it are meant for its game. */
  get next() {
    return [...this.#running].some(({ name }) => name === "load") ? undefined : this.#queued[0]?.name;
  }

  get idle() {
    return this.#running.size + this.#queued.length === 0;
  }

  /**
   * @param {string} name
   * @param {unknown[]} values
   * @returns {Promise<any>}
   */
  add(name, values) {
    // Go's syscall/js panics at the sight of a BigInt.
    const args = values.map((value) => (typeof value === "bigint" ? Number(value) : value));
    return new Promise((resolve, reject) => this.#queued.push({ name, args, resolve, reject }));
  }

  /**
   * @param {Handle} handle
   * @param {() => void} answered Called in a microtask.
   */
  runNext(handle, answered) {
    const call = /** @type {Call} */ (this.#queued.shift());
    const finish = () => {
      this.#running.delete(call);
      queueMicrotask(answered);
      return call;
    };
    this.#running.add(call);
    handle.call(
      call.name,
      call.args,
      (value) => finish().resolve(value),
      (message) => finish().reject(new Error(message)),
    );
  }

  /** @param {Error} error */
  rejectWaiting(error) {
    for (const call of this.#queued.splice(0)) call.reject(error);
  }

  /** @param {Error} error */
  rejectRunning(error) {
    for (const call of this.#running) call.reject(error);
    this.#running.clear();
  }
}
