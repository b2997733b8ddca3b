// The three page programs, and what each is enough for. wasm/internal/program has what is in each.

/** @import { Markup } from "./bridge.js" */
import { pageModule, trainerModule, viewerModule } from "./files.js";
import { Program } from "./program.js";

export const small = new Program(viewerModule, BUILD.viewerSize);
export const full = new Program(pageModule, BUILD.pageSize);
export const trainer = new Program(trainerModule, BUILD.trainerSize);
export const programs = [small, full, trainer];

const SMALL_MODES = ["viewer", "puzzle", "diagram"];
const TRAINING_PLACES = ["#/puzzles", "#/openings", "#/progress"];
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

/**
 * Whether a board should start in the trainer. Once a person has trained it always does, since
 * their reviews and their repertoire then have a part in every place.
 *
 * @param {Markup} markup
 */
export function startsInTrainer(markup) {
  if (!("standalone" in markup.attributes)) return false;
  return TRAINING_PLACES.includes(location.hash) || Boolean(withMark(markup, (key) => localStorage.getItem(key)));
}

/** @param {Markup} markup */
export function noteTraining(markup) {
  withMark(markup, (key) => localStorage.setItem(key, "true"));
}

/**
 * @template T
 * @param {Markup} markup
 * @param {(key: string) => T} use
 */
function withMark({ attributes }, use) {
  const name = attributes["storage-key"]?.trim();
  try {
    return name ? use(`${name}:trains`) : undefined;
  } catch {
    return undefined; // The board itself reports storage that is blocked or full.
  }
}
