// Fetches and compiles a WebAssembly module from any static host.

// The waits before each further try, when the connection fails.
const RETRY_DELAYS_MS = [300, 1500, 4000];

class ConnectionError extends Error {}

/**
 * @param {URL} url
 * @param {number} size The module's, in bytes and uncompressed.
 * @param {(fraction: number) => void} [onProgress]
 * @returns {Promise<WebAssembly.Module>} Rejects with a cause that a person can read.
 */
export async function download(url, size, onProgress) {
  if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly turned off");

  for (let tries = 0; ; tries++) {
    try {
      // A cache may have kept the part that came.
      return await fetchModule(url, tries === 0 ? "default" : "reload", size, onProgress);
    } catch (error) {
      if (!(error instanceof ConnectionError) || tries === RETRY_DELAYS_MS.length) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS_MS[tries]));
    }
  }
}

/**
 * @param {URL} url
 * @param {RequestCache} cache
 * @param {number} size
 * @param {(fraction: number) => void} [onProgress]
 */
async function fetchModule(url, cache, size, onProgress) {
  const response = await fetch(url, { cache }).catch(() => stored(url).catch(() => undefined));
  if (!response) throw new ConnectionError(`${url} could not be reached, so check your connection`);
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}`);

  let received = 0;
  const counter = new WritableStream({
    write(chunk) {
      received += chunk.length;
      onProgress?.(received / size);
    },
  });
  const counted = response.clone().body?.pipeTo(counter);
  const [module] = await Promise.allSettled([compile(response), counted]);
  if (module.status === "fulfilled") return module.value;

  const cause = module.reason;
  // Some hosts answer for a missing file with a page, which is short too.
  const cut = received < size && !response.headers.get("Content-Type")?.startsWith("text/html");
  if (cut) throw new ConnectionError(`the connection was lost while ${url} was downloading`, { cause });
  throw new Error(`${url} could not be compiled (${cause.message})`, { cause });
}

/**
 * Offline, a worker's fetch may pass the service worker by: in Firefox, and in WebKit when two workers start at once.
 *
 * @param {URL} url
 */
async function stored(url) {
  return caches.match(url, { ignoreVary: true });
}

/**
 * Streaming is quicker and lets the browser cache the machine code, but insists on the right type.
 *
 * @param {Response} response
 */
async function compile(response) {
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}
