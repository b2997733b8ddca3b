// The iframe form: a board whose options come from the page's address.

// A link must never choose a script to run, so `engine` is not among these.
const OPTIONS = ["mode", "white", "black", "level", "opponent", "clock", "variant", "fen", "src", "game", "ply", "shapes", "orientation", "theme", "pieces", "controls", "lang"];

const board = /** @type {HTMLElement} */ (document.querySelector("tabiya-board"));

// A fragment never reaches the server, so it can hold a game too long for a query.
const address = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
for (const name of OPTIONS) {
  const value = address.get(name);
  if (value !== null) board.setAttribute(name, value);
}
board.textContent = address.get("pgn");

// In an address a plus sign stands for a space, and "5+3" is what people write.
const clock = address.get("clock");
if (clock) board.setAttribute("clock", clock.replace(" ", "+"));

// Frames share their storage with the game's own page, whose games a link must not reach.
const key = address.get("storage-key");
if (key) board.setAttribute("storage-key", `embed-${key}`);

addEventListener("hashchange", () => location.reload());
