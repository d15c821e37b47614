// The tool that draws cages. The cage in hand is saved too, so it outlasts another screen and a reload.

import { make } from "./dom.js";
import { edit, entered, watch } from "./draft.js";
import { allCells, beside, cageAt, clueOf, inOrder, toggled } from "./puzzle.js";
import { recallJson, remember } from "./saved.js";
import { isSetting } from "./setting.js";

/** @import { Op, Tool } from "../types.js" */

/**
 * @typedef {object} Sketch
 * @property {string[]} cells
 * @property {string} target
 * @property {Op} op
 * @property {string} [opened] the first cell of the finished cage that it would replace
 */

const KEY = "cagewise.cage";
const LONGEST_TARGET = 19;

/** @type {Sketch[]} The last is in hand. Any before it were left unfinished to open another cage, and come back. */
let sketches = [recallJson(KEY) ?? []].flat().filter((it) => Array.isArray(it?.cells) && typeof it.target === "string");
/** Whether the next digit replaces the target of a cage just opened. */
let overtype = false;
/** A drag that began by opening a cage adds nothing to it. */
let isJustOpened = false;
/** @type {Op} */
let lastOp = "+";

export function inHand() {
  return sketches.at(-1) ?? { cells: [], target: "", op: lastOp };
}

/** @param {Partial<Sketch>} changes */
export function change(changes) {
  const sketch = { ...inHand(), ...changes };
  [lastOp, overtype] = [sketch.op, overtype && changes.target === undefined];
  keep([...sketches.slice(0, -1), sketch]);
}

/** @param {Sketch[]} kept */
function keep(kept) {
  sketches = kept;
  remember(KEY, JSON.stringify(sketches));
}

function opened({ opened } = inHand()) {
  return opened ? cageAt(entered(), opened) : undefined;
}

function isUntouched() {
  const [{ cells, target, op }, cage] = [inHand(), opened()];
  if (!cage) return cells.length === 0 && !target;
  const isSameOp = [undefined, "=", op].includes(cage.op);
  return isSameOp && target === String(cage.target ?? "") && String(inOrder(cells)) === String(inOrder(cage.cells));
}

function isComplete() {
  const { cells, target } = inHand();
  return cells.length > 0 && (/^\d+$/.test(target) || (!target && opened() !== undefined && !opened()?.target));
}

/** Puts the cage in hand into the puzzle. With no target it has no clue. */
function commit() {
  const [{ kind, cages }, { cells, target, op }, old] = [entered(), inHand(), opened()];
  const digits = target && String(BigInt(target));
  const written = kind === "killer" ? "+" : cells.length === 1 ? "=" : op;
  const clue = digits ? { target: digits.length > 15 ? digits : Number(digits), op: written } : {};
  cancel();
  edit({ cages: [...cages.filter((other) => other !== old), { ...clue, cells: inOrder(cells) }] });
}

function cancel() {
  overtype = false;
  keep(sketches.slice(0, -1));
}

/** Makes the cage in hand if nothing is missing, and drops it if nothing was done to it. */
export function settle() {
  if (isUntouched()) cancel();
  else if (isComplete()) commit();
}

/**
 * Takes the cell's cage in hand, so that the next digit replaces its target.
 * @param {string} cell
 */
export function takeUp(cell) {
  settle();
  const cage = cageAt(entered(), cell);
  if (!cage) return;
  const op = cage.op && cage.op !== "=" ? cage.op : lastOp;
  const fresh = { cells: cage.cells, target: String(cage.target ?? ""), op, opened: cage.cells[0] };
  const left = sketches.find((sketch) => opened(sketch) === cage);
  keep([...sketches.filter((sketch) => sketch !== left), left ?? fresh]);
  overtype = isJustOpened = true;
}

/** @param {string} cell */
const isFree = (cell, sketch = inHand()) => [undefined, opened(sketch)].includes(cageAt(entered(), cell));

/** @type {Tool} */
export const cages = {
  picked: () => inHand().cells,
  buttons: () => ({
    make: opened() ? "Change" : "Make cage",
    remove: Boolean(opened()),
    cancel: !isUntouched() || Boolean(opened()),
  }),
  prompt() {
    const cage = opened();
    if (cage) return `Editing the cage at ${cage.cells[0]} (${clueOf(entered(), cage)}). Cancel leaves it as it was.`;
    return entered().cages.length === 0 ? "Tap or drag over cells, type the target, then make the cage." : undefined;
  },
  tap(cell) {
    isJustOpened = false;
    if (!isFree(cell)) return takeUp(cell);
    // A tap away from a cage that was only looked at starts another.
    const isAway = !inHand().cells.some((own) => own === cell || beside(own, cell));
    if (opened() && isUntouched() && isAway) cancel();
    change({ cells: toggled(inHand().cells, cell) });
  },
  drag(cell, byPointer) {
    if (isFree(cell) && !(byPointer && isJustOpened)) change({ cells: [...new Set([...inHand().cells, cell])] });
  },
  type: (digit) => change({ target: `${overtype ? "" : inHand().target}${digit}`.slice(0, LONGEST_TARGET) }),
  erase: () => change({ target: inHand().target.slice(0, -1) }),
  make() {
    if (inHand().cells.length === 0) return "Select the cage's cells first.";
    if (isComplete()) return commit();
    if (inHand().target) return "A target is a whole number.";
    if (isSetting()) return commit();
    const noClue = make("button", { className: "text mend", onclick: commit }, "make it with no clue");
    return make("p", {}, "Type the cage's target first, or ", noClue);
  },
  remove(cell) {
    const cage = opened() ?? cageAt(entered(), cell);
    if (opened()) cancel();
    if (cage) edit({ cages: entered().cages.filter((other) => other !== cage) });
  },
  cancel,
};

/** @param {boolean} isAnother */
function keepWhatFits(isAnother) {
  const grid = allCells(entered().size);
  const fitting = sketches.filter((sketch) => !isAnother && (!sketch.opened || opened(sketch)));
  sketches = fitting.map((it) => ({
    ...it,
    cells: it.cells.filter((cell) => grid.includes(cell) && isFree(cell, it)),
  }));
}

keepWhatFits(false);
watch((isAnother) => {
  keepWhatFits(isAnother);
  keep(sketches);
});
