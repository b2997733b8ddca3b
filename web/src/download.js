// Fetches and compiles a WebAssembly module from any static host.

/**
 * @param {URL} url
 * @param {(bytes: number) => void} [onProgress] Told the uncompressed bytes so far.
 * @returns {Promise<WebAssembly.Module>} Rejects with a cause that a person can read.
 */
export async function download(url, onProgress) {
  if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly turned off");

  const response = await fetch(url).catch((cause) => {
    throw new Error(`${url} could not be reached`, { cause });
  });
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}`);

  // A broken download is reported once, by the compiler below.
  if (onProgress) count(response.clone(), onProgress).catch(() => {});

  return compile(response).catch((cause) => {
    throw new Error(`${url} could not be compiled (${cause.message})`, { cause });
  });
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

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onProgress
 */
async function count(response, onProgress) {
  let bytes = 0;
  await response.body?.pipeTo(new WritableStream({ write: (chunk) => onProgress((bytes += chunk.length)) }));
}
