// Where the bundle's other files are. Vite, webpack and their like look for exactly
// this form of `new URL`, and carry the file along under a name of their own.

export const trainerModule = new URL(BUILD.trainerModule, import.meta.url);
export const pageModule = new URL(BUILD.pageModule, import.meta.url);
export const viewerModule = new URL(BUILD.viewerModule, import.meta.url);
export const engineModule = new URL(BUILD.engineModule, import.meta.url);

// This script's name never changes, so the query tells caches which release is meant.
export const engineScript = new URL("./tabiya-engine.js", import.meta.url);
engineScript.searchParams.set("build", BUILD.version);

export const folder = import.meta.url.replace(/[^/?#]*([?#].*)?$/, "");
