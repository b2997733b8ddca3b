// Loaded by the game's own page alone, so that an embed never registers a service worker.

async function goOffline() {
  // The board and its first frames come first: the service worker downloads the whole bundle.
  await customElements.whenDefined("tabiya-board");
  await document.querySelector("tabiya-board")?.ready;
  await new Promise((resolve) => setTimeout(resolve, 300));
  const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  registration.active?.postMessage({ showing: BUILD.version });
  await registration.update();
}

// Without a secure origin, storage or a connection, the game goes on as it is.
if ("serviceWorker" in navigator && window === top) goOffline().catch(() => {});
