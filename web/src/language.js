// Which languages a board is asked to speak. The program picks among them, and fetches the words.

/** @type {Set<() => void>} */
const watchers = new Set();
const tell = () => watchers.forEach((changed) => changed());

new MutationObserver(tell).observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });
addEventListener("languagechange", tell);

/**
 * A board that is the whole page follows the browser, and a guest the page around it.
 *
 * @param {Element} element
 * @returns {string} Tags, best first and parted by spaces.
 */
export function languagesOf(element) {
  if (element.hasAttribute("standalone")) return element.getAttribute("lang") ?? navigator.languages.join(" ");
  const root = element.getRootNode();
  return element.closest("[lang]")?.getAttribute("lang") ?? (root instanceof ShadowRoot ? languagesOf(root.host) : "");
}

/** @param {Element} element */
export function loaderWords(element) {
  const tags = languagesOf(element).toLowerCase().split(" ");
  const tag = tags.map((whole) => whole.split(/[-_]/)[0]).find((primary) => Object.hasOwn(BUILD.words, primary));
  return BUILD.words[tag ?? "en"];
}

/**
 * @param {() => void} changed Called whenever any board's languages may have changed.
 * @returns {() => void} Stops that.
 */
export function watchLanguages(changed) {
  watchers.add(changed);
  return () => watchers.delete(changed);
}
