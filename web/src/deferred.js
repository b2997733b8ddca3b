/** A promise to settle from outside, which nobody is obliged to await. */
export class Deferred {
  settled = false;
  resolve = () => {};
  /** @type {(error: Error) => void} */
  reject = () => {};

  /** @type {Promise<void>} */
  promise = new Promise((resolve, reject) => {
    this.resolve = () => {
      this.settled = true;
      resolve();
    };
    this.reject = (error) => {
      this.settled = true;
      reject(error);
    };
  });

  constructor() {
    this.promise.catch(() => {});
  }
}
