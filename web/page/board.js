// The grid: the engine's picture, under cells that take taps, drags and arrow keys and speak to screen readers.

import { byId, counted, make } from "./dom.js";
import { call } from "./engine.js";
import { coalesced } from "./jobs.js";
import { cageAt, captionOf, cellAt, clueOf, placeOf, upTo } from "./puzzle.js";

/** @import { Drawing, Drawn } from "../types.js" */

/**
 * How a view takes input on the grid.
 * @typedef {object} Input
 * @property {(cell: string, across?: string) => void} tap `across` is the neighbour, for a tap near the line between them
 * @property {(cell: string, byPointer: boolean) => void} [drag] a pointer, or an arrow with Shift, reached the cell
 * @property {(cell: string) => void} move an arrow reached the cell
 */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const grid = byId("cells");
/** @type {HTMLElement[]} */
let cells = [];
let size = 0;
/** @type {Drawing} */
let wanted;
/** @type {Input | undefined} */
let input;
/** @type {{cell: string, x: number, y: number} | undefined} Where a pointer that is dragging was last. */
let held;
/** @type {{title: string, sort: string} | undefined} */
let caption;
/** Fast drags report few points, so the way between two is looked at this many times a cell. */
const LOOKS_PER_CELL = 8;

export let cursor = "r1c1";

/** @param {Drawing} drawing */
export function draw(drawing) {
  wanted = drawing;
  resize(drawing.puzzle.size);
  show();
  byId("legend").hidden = !drawing.before;
  document.body.classList.toggle("reading", Boolean(drawing.before));
  for (const [id, text] of Object.entries(caption ?? captionOf(drawing.puzzle))) byId(id).textContent = text;
  grid.ariaBusy = "true";
  void repaint();
}

/** @param {{title: string, sort: string}} [text] in place of the puzzle's own caption */
export function name(text) {
  caption = text;
}

export function show() {
  byId("stage").hidden = false;
}

export function hide() {
  byId("stage").hidden = true;
  byId("picture").replaceChildren();
  document.body.classList.remove("reading");
  grid.ariaBusy = "true";
}

/** @param {Input} [handlers] none for a grid that is only read */
export function listen(handlers) {
  input = handlers;
  grid.classList.toggle("live", Boolean(input));
  grid.classList.toggle("drag", Boolean(input?.drag));
  grid.ariaMultiSelectable = String(Boolean(input?.drag));
  select([]);
}

/**
 * @param {string[]} selected
 * @param {string[]} near cells to tint more lightly
 */
export function select(selected, near = []) {
  for (const cell of cells) {
    cell.ariaSelected = String(selected.includes(cell.id));
    cell.classList.toggle("near", near.includes(cell.id));
  }
}

/** @param {string} cell */
export function moveTo(cell) {
  cursor = cell;
  for (const each of cells) each.classList.toggle("cursor", each.id === cell);
  grid.setAttribute("aria-activedescendant", cell);
}

export function focus() {
  grid.focus({ preventScroll: true });
}

export function isLive() {
  return Boolean(input);
}

/**
 * What the key does, if it is an arrow.
 * @param {KeyboardEvent} event
 */
export function arrow({ key, shiftKey }) {
  const heading = ARROWS[key];
  if (!heading) return undefined;
  return () => {
    const [from, { row, column }] = [cursor, placeOf(cursor)];
    const within = (/** @type {number} */ line) => Math.min(size, Math.max(1, line));
    moveTo(cellAt(within(row + heading[0]), within(column + heading[1])));
    focus();
    if (shiftKey && input?.drag) for (const cell of [from, cursor]) input.drag(cell, false);
    else input?.move(cursor);
  };
}

/** @param {number} newSize */
export function resize(newSize) {
  if (size === newSize) return;
  size = newSize;
  const rows = upTo(size).map((row) =>
    upTo(size).map((column) => make("div", { id: cellAt(row, column), role: "gridcell" })),
  );
  grid.replaceChildren(...rows.map((row) => make("div", { role: "row" }, ...row)));
  cells = rows.flat();
  moveTo("r1c1");
}

const repaint = coalesced(async () => {
  const drawing = wanted;
  const drawn = await call("draw", drawing);
  if (drawing.puzzle.size !== size || byId("stage").hidden) return;
  byId("picture").replaceChildren(new DOMParser().parseFromString(drawn.svg, "image/svg+xml").documentElement);
  grid.style.setProperty("--start", `${100 * drawn.grid.start}%`);
  grid.style.setProperty("--side", `${100 * drawn.grid.side}%`);
  for (const cell of cells) cell.ariaLabel = describe(cell.id, drawing, drawn);
  byId("rules").textContent = drawn.rules.join(" ");
  grid.ariaBusy = String(drawing !== wanted);
});

/**
 * @param {string} cell
 * @param {Drawing} drawing
 * @param {Drawn} drawn
 */
function describe(cell, { puzzle, step, supposed }, { digits, marks, flagged }) {
  const { row, column } = placeOf(cell);
  const cage = cageAt(puzzle, cell);
  const [given, digit] = [puzzle.givens?.[cell], step?.places?.[cell] ?? digits[cell]];
  const parts = [
    `row ${row}, column ${column}`,
    given ? `given ${given}` : digit ? `digit ${digit}` : marks[cell] ? `marks ${marks[cell].join(" ")}` : "empty",
    step?.removes?.[cell] && `loses ${step.removes[cell].join(" ")}`,
    supposed?.some(({ places }) => places?.[cell]) && "supposed",
    flagged.includes(cell) && "flagged",
    cage ? `cage ${clueOf(puzzle, cage)} of ${counted(cage.cells.length, "cell")} from ${cage.cells[0]}` : "no cage",
    ...(puzzle.regions ?? []).map((cells, index) => cells.includes(cell) && `box ${index + 1}`),
    ...(puzzle.houses ?? []).map((cells, index) => cells.includes(cell) && `house ${index + 1}`),
    puzzle.diagonals && [row, puzzle.size + 1 - row].includes(column) && "on a diagonal",
    ...(puzzle.relations ?? []).map(({ left, is, right }) => [left, right].includes(cell) && `${left} ${is} ${right}`),
  ];
  return parts.filter(Boolean).join("; ");
}

/**
 * The cell under the pointer. A drag ignores the rim of a cell, so that it can cut a corner.
 * @param {{x: number, y: number}} point
 * @param {number} rim as a fraction of a cell
 */
function cellUnder({ x, y }, rim) {
  const { left, top, width } = grid.getBoundingClientRect();
  const [row, column] = [y - top, x - left].map((offset) => (offset / width) * size);
  const inside = [row, column].every((at) => at >= 0 && at < size && Math.abs((at % 1) - 0.5) <= 0.5 - rim);
  return inside ? cellAt(Math.floor(row) + 1, Math.floor(column) + 1) : undefined;
}

/**
 * The cell beyond the line that the pointer is near, if it is near one.
 * @param {{x: number, y: number}} point
 */
function cellAcross({ x, y }) {
  const { left, top, width } = grid.getBoundingClientRect();
  const pitch = width / size;
  const [down, right] = [y - top, x - left].map((offset) => ((offset / pitch) % 1) - 0.5);
  if (Math.max(Math.abs(down), Math.abs(right)) < 0.25) return undefined;
  const isSideways = Math.abs(right) > Math.abs(down);
  return cellUnder(isSideways ? { x: x + right * 2 * pitch, y } : { x, y: y + down * 2 * pitch }, 0);
}

/**
 * @param {string | undefined} cell
 * @param {string} [across]
 */
export function tap(cell, across) {
  if (!cell) return;
  moveTo(cell);
  input?.tap(cell, across);
}

grid.addEventListener("pointerdown", (event) => {
  if (event.button !== 0 || !event.isPrimary || !input?.drag) return;
  grid.setPointerCapture(event.pointerId);
  const cell = cellUnder(event, 0);
  held = cell ? { cell, x: event.x, y: event.y } : undefined;
  tap(cell, cellAcross(event));
});

grid.addEventListener("pointermove", ({ x, y }) => {
  if (!held) return;
  const from = held;
  const looks = Math.ceil((Math.hypot(x - from.x, y - from.y) / grid.clientWidth) * size * LOOKS_PER_CELL);
  for (const share of upTo(looks).map((look) => look / looks)) {
    const cell = cellUnder({ x: from.x + (x - from.x) * share, y: from.y + (y - from.y) * share }, 0.12);
    if (!cell || cell === held.cell) continue;
    moveTo(cell);
    for (const reached of [held.cell, cell]) input?.drag?.(reached, true);
    held = { ...held, cell };
  }
  held = { ...held, x, y };
});

grid.addEventListener("lostpointercapture", () => (held = undefined));

// Where nothing is dragged a finger may be scrolling, so only a click counts. A screen reader's has no pointer.
grid.addEventListener("click", (event) => {
  if (input?.drag && event.detail > 0) return;
  tap(cells.find((cell) => cell === event.target)?.id);
});
