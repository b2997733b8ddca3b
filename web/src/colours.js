// Keeps text readable on the colours that a host page sets. CSS could, with relative colours, but not in Safari 16.
//
// 1-theme.css puts the host's colours on the frame's borders, and those in use on the borders of its ::before.
// Both have a transition, whose event tells of any change, however the host made it.

/** @typedef {number[]} Colour Red, green and blue, from 0 to 1. */

const BLACK = [0, 0, 0];
const WHITE = [1, 1, 1];

// WCAG asks for 4.5 to 1. The rest allows for the tint of a row or a button.
const CONTRAST = 5.6;

/** @param {HTMLElement} frame */
export function keepTextReadable(frame) {
  for (const type of ["animationstart", "transitionrun"]) {
    frame.addEventListener(type, ({ target }) => target === frame && derive(frame));
  }
}

/** @param {HTMLElement} frame */
function derive(frame) {
  const chosen = borderColours(frame);
  // Most boards have no colours of their own, and a write would cost each a second pass over its styles.
  if (!chosen.some(Boolean) && frame.dataset.ground === undefined) return;
  const ground = chosen[0] ?? chosen[1];
  frame.dataset.ground = ground ? (isDark(ground) ? "dark" : "light") : "";
  frame.removeAttribute("style");
  if (!chosen.some(Boolean)) return;

  const [surface, background, accent, text] = borderColours(frame, "::before");
  const panel = surface ?? background;
  if (!panel || !text) return;
  const derived = {
    "--on-surface": readable(text, panel),
    "--quiet-on-surface": readable(mix(text, panel, 0.26), panel),
    "--on-background": background && readable(text, background),
    "--quiet-on-background": background && readable(mix(text, background, 0.26), background),
    "--accent-on-surface": accent && readable(accent, panel),
    "--on-own-accent": accent && (isDark(accent) ? WHITE : BLACK),
  };
  for (const [name, colour] of Object.entries(derived)) {
    if (colour) frame.style.setProperty(name, `rgb(${colour.map((channel) => Math.round(channel * 255))})`);
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} [pseudo]
 * @returns {(Colour | undefined)[]} From the top, clockwise. One that is mostly transparent is left out.
 */
function borderColours(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  return ["top", "right", "bottom", "left"].map((side) => {
    // The style sheet has turned each into the form color(srgb 1 0.5 0 / 0.8).
    const [red, green, blue, alpha = 1] = (style.getPropertyValue(`border-${side}-color`).match(/-?[\d.]+(e-\d+)?/g) ?? []).map(Number);
    return alpha > 0.5 && blue !== undefined ? [red, green, blue].map((channel) => Math.min(Math.max(channel, 0), 1)) : undefined;
  });
}

/**
 * Moves a colour towards black or white, no further than it must to stand out from the ground.
 *
 * @param {Colour} colour
 * @param {Colour} ground
 */
function readable(colour, ground) {
  const extreme = isDark(ground) ? WHITE : BLACK;
  for (let share = 0; share < 1; share += 0.04) {
    const moved = mix(colour, extreme, share);
    if (contrast(moved, ground) >= CONTRAST) return moved;
  }
  return extreme;
}

/** @type {(from: Colour, to: Colour, share: number) => Colour} */
const mix = (from, to, share) => from.map((channel, i) => channel + (to[i] - channel) * share);

/** @type {(colour: Colour) => boolean} */
const isDark = (colour) => contrast(colour, WHITE) > contrast(colour, BLACK);

/** @type {(a: Colour, b: Colour) => number} */
function contrast(a, b) {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** @param {Colour} colour */
function luminance(colour) {
  const [red, green, blue] = colour.map((channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
