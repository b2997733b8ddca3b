// Loaded by the game's own page alone, so that an embed never registers a service worker.
// It passes on the news, which the board puts into words.

// The waits before each further try, when the bundle could not be stored.
const RETRY_DELAYS_MS = [2000, 10_000, 60_000];

const { serviceWorker } = navigator;
let failures = 0;

/** @param {"stored" | "updated"} news */
function tell(news) {
  dispatchEvent(new CustomEvent("tabiya-release", { detail: news }));
}

/** Stores this release, or a later one if the site has one. */
async function store() {
  try {
    const registration = await serviceWorker.register("sw.js", { updateViaCache: "none" });
    if (!registration.installing) await registration.update();
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => worker.state === "redundant" && retry());
  } catch {
    // Without storage or a connection, the game goes on as it is.
    retry();
  }
}

function retry() {
  if (failures < RETRY_DELAYS_MS.length) setTimeout(store, RETRY_DELAYS_MS[failures++]);
}

/** Waits for the board, through any failures to load it. */
async function boardReady() {
  await customElements.whenDefined("tabiya-board");
  const board = document.querySelector("tabiya-board");
  while (await board?.ready.catch(() => true)) await pause(1000);
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Tells a new service worker what was fetched without it, since it stores some files only once they are asked for. */
function reportFetches() {
  const observer = new PerformanceObserver((list) => serviceWorker.controller?.postMessage({ fetched: list.getEntries().map(({ name }) => name) }));
  observer.observe({ type: "resource", buffered: true });
}

async function goOffline() {
  // The board and its first frames come first: the service worker downloads the whole bundle.
  await boardReady();
  await pause(300);

  const firstVisit = !(await serviceWorker.getRegistration())?.active;
  serviceWorker.addEventListener("message", ({ data }) => {
    if (!data?.release) return;
    if (data.release !== BUILD.version) tell("updated");
    else if (firstVisit) tell("stored");
  });
  const askRelease = () => serviceWorker.controller?.postMessage({ showing: BUILD.version });
  serviceWorker.addEventListener("controllerchange", askRelease);
  serviceWorker.addEventListener("controllerchange", reportFetches, { once: true });
  askRelease();

  // An installed game may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || store());
  addEventListener("online", store);
  await store();
}

// Only a secure origin has service workers, and a browser that blocks storage refuses them.
if (serviceWorker && window === top) goOffline().catch(() => {});
