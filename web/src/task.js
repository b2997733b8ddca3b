// Gives way to the event loop. A timer would cost 4 ms, or a second in a hidden tab.

/** @type {(() => void)[]} */
const waiting = [];
/** @type {MessageChannel | undefined} */
let channel;

/**
 * Calls back in a task of its own, after the messages and input already queued.
 *
 * @param {() => void} callback
 */
export function nextTask(callback) {
  if (!channel) {
    channel = new MessageChannel();
    channel.port1.onmessage = () => waiting.shift()?.();
  }
  waiting.push(callback);
  channel.port2.postMessage(null);
}
