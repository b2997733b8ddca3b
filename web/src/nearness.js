// Keeps a board that is far off screen from costing anything.

/** @type {Map<Element, (now: boolean) => void>} */
const waiting = new Map();

const observer = new IntersectionObserver(
  (entries) => entries.forEach(({ target, isIntersecting }) => isIntersecting && arrive(target, false)),
  // scrollMargin does for scrolling boxes within the page what rootMargin does for the window.
  /** @type {IntersectionObserverInit} */ ({ rootMargin: "50%", scrollMargin: "50%" }),
);

// The whole page is about to be drawn, and nothing can wait.
addEventListener("beforeprint", () => [...waiting.keys()].forEach((element) => arrive(element, true)));

/**
 * Calls back once, when the element is about to be seen.
 *
 * @param {Element} element
 * @param {(now: boolean) => void} wake Told whether it must be drawn before the call returns.
 */
export function whenNear(element, wake) {
  waiting.set(element, wake);
  observer.observe(element);
}

/** @param {Element} element */
export function forget(element) {
  waiting.delete(element);
  observer.unobserve(element);
}

/**
 * @param {Element} element
 * @param {boolean} now
 */
function arrive(element, now) {
  const wake = waiting.get(element);
  forget(element);
  wake?.(now);
}
