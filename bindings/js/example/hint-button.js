// A puzzle with a hint button. Each press gives away more: where to look, the technique, and then each step.

import { draw, hint, init, read } from "cagewise";

await init();
const puzzle = read(`calcudoku 4
  1 r1c1
  1- r1c2 r1c3
  1- r1c4 r2c4
  6x r2c1 r2c2 r3c1
  7+ r2c3 r3c3 r3c4
  2- r3c2 r4c2
  4 r4c1
  3/ r4c3 r4c4`);

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const form = /** @type {HTMLFormElement} */ (byId("cells"));
/** @type {{text?: string, steps?: import("cagewise").Step[]}[]} What the next presses will show. */
let stages = [];

/** The puzzle, with the digits that the player has typed. */
function played() {
  const typed = [...new FormData(form)].map(([cell, text]) => [cell, Number(text)]);
  const digits = Object.fromEntries(typed.filter(([, digit]) => +digit >= 1 && +digit <= puzzle.size));
  return { ...puzzle, progress: { digits } };
}

/** @param {(typeof stages)[number]} [stage] */
function show({ text = "", steps } = {}) {
  byId("advice").textContent = text;
  byId("picture").innerHTML = draw(played(), steps);
}

function advice() {
  const { mistakes, message, place, technique, steps } = hint(played());
  if (mistakes.length > 0) return [{ text: mistakes.map((mistake) => mistake.text).join(" ") }];
  if (steps.length === 0) return [{ text: message }];
  const argument = steps.map(({ text }, index) => ({ text, steps: steps.slice(0, index + 1) }));
  return [{ text: place }, { text: technique }, ...argument];
}

for (let row = 1; row <= puzzle.size; row++) {
  for (let column = 1; column <= puzzle.size; column++) {
    const name = `r${row}c${column}`;
    const input = { name, ariaLabel: name, maxLength: 1, inputMode: "numeric", autocomplete: "off" };
    form.append(Object.assign(document.createElement("input"), input));
  }
}

form.addEventListener("input", () => {
  stages = [];
  show();
});
byId("hint").addEventListener("click", () => {
  if (stages.length === 0) stages = advice();
  show(stages.shift());
});
byId("hint").removeAttribute("disabled");
show();
