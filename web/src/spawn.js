// Starts UCI workers, ours or another's, from this origin or another.

import { engineModule, engineScript } from "./files.js";

/**
 * @param {string} address A worker script, or "" for ours.
 * @returns {Worker} Every failure, a malformed address included, is an `error` event on it.
 */
export function spawnEngine(address) {
  const worker = address ? spawnOther(address) : spawn(engineScript, { name: `tabiya ${engineModule}` });
  // The board reports the failure; it is not an uncaught error of the host page.
  worker.addEventListener("error", (event) => event.preventDefault());
  return worker;
}

/** @param {string} address */
function spawnOther(address) {
  let url;
  try {
    url = new URL(address, document.baseURI);
  } catch {
    return importInBlob(address);
  }
  // stockfish.js looks for its module beside its own address, or else where the fragment says.
  const module = url.origin + url.pathname.replace(/\.js$/, ".wasm");
  return spawn(url, {}, url.hash || `#${encodeURIComponent(module)}`);
}

/**
 * @param {URL} url
 * @param {WorkerOptions} options
 * @param {string} [fragment] For the blob that stands in for a script from another origin.
 */
function spawn(url, options, fragment) {
  // self.origin, unlike location.origin, is right in srcdoc and sandboxed frames.
  return url.origin === self.origin ? new Worker(url, options) : importInBlob(url.href, options, fragment);
}

/**
 * `new Worker` refuses another origin, but `importScripts` does not.
 *
 * @param {string} address
 * @param {WorkerOptions} [options]
 */
function importInBlob(address, options, fragment = "") {
  const source = `importScripts(${JSON.stringify(address)})`;
  const blob = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(blob + fragment, options);
  URL.revokeObjectURL(blob);
  return worker;
}
