// The service worker. Each release has a cache of its own, filled whole or not at all.
// Only the files in BUILD.onDemand wait until a page asks for them.
//
// A new release takes over at once but reloads nothing. A page that is already
// open goes on with its own: every address it asks for names its release, by a
// digest in the file's name or a `build` query.
//
// Each visit first asks what the site has now. So one reload shows a new release,
// and whatever takes the site's place, as on a developer's port, is not hidden by it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Two copies of the bundle on one origin share its cache storage.
const cachePrefix = `tabiya ${scope} `;
const ownCache = cachePrefix + BUILD.version;

// How long a visit waits for the site before it takes what is stored. A developer's own server is worth waiting for.
const PATIENCE_MS = /^(localhost|127\.|\[::1\])/.test(location.hostname) ? 15_000 : 1500;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data?.fetched) event.waitUntil(keepFetched(event.data.fetched));
  if (!event.data?.showing) return;
  event.source?.postMessage({ release: BUILD.version });
  if (event.data.showing === BUILD.version) event.waitUntil(dropOlderReleases());
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(scope)) return;
  const file = (url.origin + url.pathname).slice(scope.length) || "index.html";
  const ours = Object.hasOwn(BUILD.files, file);
  const release = url.searchParams.get("build");

  if (event.request.mode === "navigate") {
    const latest = followSite().catch(() => BUILD.version);
    event.waitUntil(latest);
    if (ours) event.respondWith(patiently(latest, BUILD.version).then((version) => answer(event.request, file, version)));
  } else if (BUILD.onDemand.includes(file)) {
    event.respondWith(keep(file).catch(() => fetch(event.request)));
  } else if (hasDigest(file) || (ours && release)) {
    event.respondWith(answer(event.request, file, release));
  } else if (ours) {
    event.respondWith(fetch(event.request).catch(() => answer(event.request, file, BUILD.version)));
  }
});

/**
 * Answers from a release's cache, or else from the site.
 *
 * @param {Request} request
 * @param {string} file
 * @param {string | null | undefined} release
 */
async function answer(request, file, release) {
  const cacheName = hasDigest(file) ? undefined : cachePrefix + (release ?? "");
  return (await caches.match(file, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/**
 * Gives a file that is stored on demand, and stores it if this is the first time.
 *
 * @param {string} file
 */
async function keep(file) {
  const cache = await caches.open(ownCache);
  const stored = await cache.match(file, { ignoreVary: true });
  if (stored) return stored;
  const response = await fetchChecked(file);
  await cache.put(file, response.clone()).catch(() => {}); // With no room, it is still of use now.
  return response;
}

/**
 * Catches up with what a page asked for before this worker was there to see it.
 *
 * @param {string[]} addresses
 */
function keepFetched(addresses) {
  return Promise.allSettled(BUILD.onDemand.filter((file) => addresses.includes(scope + file)).map(keep));
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {T} otherwise
 * @returns {Promise<T>}
 */
function patiently(promise, otherwise) {
  return Promise.race([promise, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, otherwise))]);
}

/**
 * Stores the site's release if that is a new one, and retires if the site has none.
 *
 * @returns {Promise<string | undefined>} The release to show. It rejects if the site is out of reach or out of order.
 */
async function followSite() {
  const response = await fetch("sw.js", { cache: "no-cache", redirect: "manual" });
  if (response.status >= 500 || [408, 429].includes(response.status)) throw new Error(`the site answered with status ${response.status}`);
  const release = /\/\*! Tabiya ?(\w*), MIT/.exec(await response.text())?.[1];
  if (release === undefined) {
    await Promise.all([worker.registration.unregister(), dropCaches()]);
  } else if (release !== BUILD.version) {
    await worker.registration.update();
    await installed(worker.registration.installing);
  }
  return release;
}

/**
 * @param {ServiceWorker | null} successor
 * @returns {Promise<void>}
 */
function installed(successor) {
  return new Promise((resolve, reject) => {
    if (!successor) resolve();
    successor?.addEventListener("statechange", () => {
      if (successor.state === "redundant") reject(new Error("the new release could not be stored"));
      else if (successor.state !== "installing") resolve();
    });
  });
}

/** @param {string} file */
function hasDigest(file) {
  return /^assets\/\w+-[0-9a-f]{10}\.\w+$/.test(file);
}

/** @param {string} address */
function withoutDigest(address) {
  return address.replace(/-[0-9a-f]{10}(\.\w+)$/, "$1");
}

/** Lists the files to store at once. Those on demand are among them if an earlier release was asked for them. */
async function neededFiles() {
  const asked = new Set();
  for (const name of await caches.keys()) {
    if (!name.startsWith(cachePrefix)) continue;
    for (const request of await (await caches.open(name)).keys()) asked.add(withoutDigest(request.url));
  }
  return Object.keys(BUILD.files).filter((file) => !BUILD.onDemand.includes(file) || asked.has(withoutDigest(scope + file)));
}

async function install() {
  const files = await neededFiles();
  const responses = await Promise.all(files.map(fetchChecked));
  const cache = await caches.open(ownCache);
  await Promise.all(files.map((file, i) => cache.put(file, responses[i])));
  await worker.skipWaiting();
}

/**
 * Fetches a file of this release. It rejects on any other, as a host that is
 * halfway through an upload may send; the browser tries again on the next visit.
 *
 * @param {string} file
 */
async function fetchChecked(file) {
  if (hasDigest(file)) return (await caches.match(file)) ?? fetch(file, { integrity: BUILD.files[file] });

  const address = `${file}?build=${BUILD.version}`;
  if (!file.endsWith(".html")) return fetch(address, { cache: "no-cache", integrity: BUILD.files[file] });

  // Some hosts rewrite or redirect pages, so a page proves itself by the release that it names.
  const response = await fetch(address, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(BUILD.version)) throw new Error(`${file} belongs to another release`);
  return new Response(html, { headers: response.headers });
}

/** Called by a page of this release. If it is the only page, nothing needs the older ones. */
async function dropOlderReleases() {
  const pages = await worker.clients.matchAll();
  if (pages.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  await dropCaches(ownCache);
}

/** @param {string} [spared] */
async function dropCaches(spared) {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== spared) await caches.delete(name);
  }
}
