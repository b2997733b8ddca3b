// Writes what ts-fsrs makes of seeded histories of answers, one answer a line:
//
//   npm install --no-save ts-fsrs@5.4.2 && node histories.mjs > histories.txt
import { createEmptyCard, fsrs } from "ts-fsrs";

const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });
const DAY = 86_400_000;

let seed = 1;
/** @returns {number} the next of a fixed sequence, from 0 to 1 */
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

console.log("history days grade stability difficulty interval");
for (let history = 0; history < 40; history++) {
  let now = Date.UTC(2026, 0, 1, 12);
  let card = createEmptyCard(now);
  for (let answer = 0; answer < 10; answer++) {
    // Anything from the same day to twice as late as was asked.
    const days = Math.round(2 * random() * card.scheduled_days);
    const grade = [1, 1, 2, 3, 3, 3, 4][Math.floor(7 * random())];
    now += days * DAY;
    card = scheduler.next(card, now, grade).card;
    console.log([history, days, grade, card.stability, card.difficulty, card.scheduled_days].join(" "));
  }
}
