// The service worker. Each release has a cache of its own, filled whole or not at all.
//
// A new release takes over at once but reloads nothing. A page that is already
// open goes on with its own: every address it asks for names its release, by a
// digest in the file's name or a `build` query.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Two copies of the bundle on one origin share its cache storage.
const cachePrefix = `tabiya ${scope} `;
const ownCache = cachePrefix + BUILD.version;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data?.showing === BUILD.version) event.waitUntil(dropOlderReleases());
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(scope)) return;
  const file = (url.origin + url.pathname).slice(scope.length) || "index.html";
  if (!Object.hasOwn(BUILD.files, file) && !hasDigest(file)) return;

  const cacheName = hasDigest(file) ? undefined : cachePrefix + (url.searchParams.get("build") ?? BUILD.version);
  event.respondWith(caches.match(file, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
});

/** @param {string} file */
function hasDigest(file) {
  return /^assets\/\w+-[0-9a-f]{10}\.\w+$/.test(file);
}

async function install() {
  const files = Object.keys(BUILD.files);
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
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== ownCache) await caches.delete(name);
  }
}
