// The two page programs, and what the small one is enough for. wasm/internal/program has what is in each.

/** @import { Markup } from "./bridge.js" */
import { pageModule, viewerModule } from "./files.js";
import { Program } from "./program.js";

export const small = new Program(viewerModule, BUILD.viewerSize);
export const full = new Program(pageModule, BUILD.pageSize);

const SMALL_MODES = ["viewer", "puzzle", "diagram"];
const SMALL_METHODS = ["load", "move", "goTo", "undo", "flip", "newGame", "image"];

/** @param {Markup} markup */
export function smallCanShow({ attributes }) {
  const stores = attributes["storage-key"]?.trim() || "standalone" in attributes;
  return SMALL_MODES.includes(attributes.mode?.trim().toLowerCase()) && !stores;
}

/** @param {string} method */
export function smallCanRun(method) {
  return SMALL_METHODS.includes(method);
}
