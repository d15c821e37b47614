// Play: digits and pencil marks, with the selected cage's combinations at hand.

import { addressOf, entitle, go, stay } from "./address.js";
import * as board from "./board.js";
import { byId, digitOf, enable, fillKeypad, make, onClick, press, tell } from "./dom.js";
import { call } from "./engine.js";
import { asPlayed, asSeen, erase, follow, openCells, toggleMark, write } from "./game.js";
import * as games from "./games.js";
import * as hints from "./hints.js";
import { cancel, coalesced, report, work } from "./jobs.js";
import { pack } from "./links.js";
import { goalOf, showTask } from "./practice.js";
import { cageAt, clueOf, nameOf, SIGNS, upTo } from "./puzzle.js";
import { dealChosen, linked, listGames } from "./shelf.js";

/** @import { SavedGame } from "./games.js" */
/** @import { About, Combo, Game, Position, View } from "../types.js" */

const [automatic, ignoreMarks, link] = ["auto-marks", "ignore-marks", "link"].map((id) => byId(id, HTMLInputElement));

/** @type {SavedGame | undefined} The game on the screen. */
let saved;
/** @type {SavedGame | undefined} The last that this tab showed. */
let last;
let pencil = false;
/** Moves wait on the engine, and must keep the order in which they were made. */
let moves = Promise.resolve();

/** @param {(game: Game, saved: SavedGame) => unknown} action */
function inTurn(action) {
  const mine = saved;
  if (!mine) return;
  moves = moves
    .then(async () => {
      if (mine.refresh() && mine === saved) changed();
      await action(games.gameOf(mine), mine);
    })
    .catch(report);
}

/** @param {(game: Game, saved: SavedGame) => unknown} action */
function change(action) {
  inTurn(async (game, mine) => {
    await action(game, mine);
    mine.note({ played: Date.now() });
    if (mine === saved) changed();
  });
}

/** @param {(game: Game) => Position | Promise<Position>} next */
function move(next) {
  change(async (game, mine) => mine.set(await next(game)));
}

/** @param {Partial<About>} settings */
function choose(settings) {
  change((_, mine) => mine.note(settings));
}

function changed() {
  if (byId("play").hidden) return;
  cancel();
  render();
}

function render() {
  hints.forget();
  listGames(saved);
  byId("game").hidden = byId("play-extras").hidden = !saved;
  byId("link-field").hidden = true;
  if (!saved) {
    for (const id of ["task", "combos", "rules"]) byId(id).replaceChildren();
    return board.hide();
  }
  const game = games.gameOf(saved);
  board.resize(game.puzzle.size);
  fillKeypad(byId("play-keys"), upTo(game.puzzle.size), (digit) => type(digit, pencil));
  enable({ "play-undo": saved.past.length > 0, "play-redo": saved.future.length > 0 });
  [automatic.checked, ignoreMarks.checked] = [game.automatic, Boolean(game.ignoreMarks)];
  void paint();
  if (openCells(game).length === 0) check();
}

const paint = coalesced(async () => {
  if (!saved) return;
  const [{ now }, game] = [saved, games.gameOf(saved)];
  const isCurrent = () => now === saved?.now && !byId("play").hidden;
  const puzzle = await asSeen(game);
  if (!isCurrent()) return;
  hints.draw(puzzle);
  void survey();
  await showTask(game, isCurrent);
});

const survey = coalesced(async () => {
  if (!saved) return;
  const [puzzle, cell] = [asPlayed(games.gameOf(saved)), board.cursor];
  const { sees, combos } = await call("cell", { puzzle, cell });
  if (byId("play").hidden || hints.isOnGrid()) return;
  board.select([cell], hints.isPointing() ? [] : sees);
  const cage = cageAt(puzzle, cell);
  const chips = combos?.map((combo) => chip(combo, puzzle.size, cage?.op === "?")) ?? [
    make("small", {}, "too many combinations to list"),
  ];
  const hasClue = cage?.target !== undefined;
  byId("combos").replaceChildren(...(hasClue ? [make("b", {}, `${clueOf(puzzle, cage)}:`), ...chips] : []));
});

/**
 * @param {Combo} combo
 * @param {number} size
 * @param {boolean} withSign
 */
function chip({ op, digits, fits }, size, withSign) {
  const text = `${digits.join(size > 9 ? " " : "")}${withSign ? ` ${SIGNS[op]}` : ""}`;
  return make(fits ? "span" : "s", { role: "img", ariaLabel: `${digits.join(" ")}${fits ? "" : ", ruled out"}` }, text);
}

function look() {
  hints.putAway();
  void survey();
}

/**
 * @param {number} digit
 * @param {boolean} asMark
 */
function type(digit, asMark, cell = board.cursor) {
  move((game) => (asMark ? toggleMark : write)(game, cell, digit));
}

function rubOut(cell = board.cursor) {
  move((game) => erase(game, cell));
}

function setPencil(on = !pencil) {
  press(byId("pencil"), (pencil = on));
  byId("play-keys").classList.toggle("pencil", pencil);
}

const undo = () => change((_, mine) => mine.undo());
const redo = () => change((_, mine) => mine.redo());

function hint() {
  inTurn((game, mine) => {
    if (mine !== saved) return;
    void hints.more(game, (found) => {
      hints.forget();
      const { places, removes } = found.steps.at(-1) ?? {};
      board.moveTo(Object.keys(places ?? removes ?? {})[0] ?? board.cursor);
      move((game) => follow(game, found));
    });
  });
}

function check() {
  inTurn((game, mine) => {
    if (mine !== saved || byId("play").hidden) return;
    void hints.check(game, (solved) => {
      mine.note({ solved });
      listGames(saved);
    });
  });
}

async function share() {
  if (!saved) return;
  link.value = new URL(addressOf("play", await pack(saved.about.puzzle)), location.href).href;
  byId("link-field").hidden = false;
  link.focus();
  link.select();
  // The link is shown and selected whether or not the browser lets it be copied.
  const copied = await navigator.clipboard?.writeText(link.value).then(
    () => true,
    () => false,
  );
  tell(byId("link-status"), "good", copied ? "The link is copied." : "The link is ready to copy.");
}

/**
 * @param {string} packed
 * @param {AbortSignal} signal
 */
async function open(packed, signal) {
  const game = packed ? await linked(packed, signal) : (last ?? games.all()[0] ?? (await dealChosen(signal)));
  const address = addressOf("play", await pack(game.about.puzzle));
  signal.throwIfAborted();
  stay(address);
  entitle(nameOf(game.about.puzzle), "Play");
  game.note({ played: Date.now() });
  board.resize(game.about.puzzle.size);
  if (game !== last) {
    const goal = goalOf(game.about.puzzle);
    board.moveTo("r1c1");
    setPencil(Boolean(goal && !goal.places));
  }
  saved = last = game;
  render();
  board.show();
  // Space and Enter must not press the button that dealt this game again.
  if (!document.activeElement?.closest("header")) board.focus();
}

/** @type {View} */
export const play = {
  show({ detail }) {
    board.listen({ tap: look, move: look });
    saved = undefined;
    render();
    return work("Opening the game…", (signal) => open(detail, signal));
  },
  key(event) {
    const digit = digitOf(event, saved?.about.puzzle.size ?? 0);
    // Some keyboards need Shift for the digits themselves.
    if (digit) return () => type(digit, pencil !== (event.shiftKey && !/\d/.test(event.key)));
    const keys = {
      m: setPencil,
      " ": setPencil,
      backspace: rubOut,
      delete: rubOut,
      0: rubOut,
      h: hint,
      k: check,
      escape: look,
    };
    return /** @type {Record<string, () => void>} */ (keys)[event.key.toLowerCase()];
  },
  undo,
  redo,
  refresh() {
    if (saved?.refresh()) render();
    else listGames(saved);
  },
};

automatic.addEventListener("change", () => choose({ automatic: automatic.checked }));
ignoreMarks.addEventListener("change", () => choose({ ignoreMarks: ignoreMarks.checked }));
onClick({
  pencil: setPencil,
  "play-erase": rubOut,
  "play-undo": undo,
  "play-redo": redo,
  check,
  hint,
  restart() {
    move((game) => games.startOf(game.puzzle));
    scrollTo(0, 0);
  },
  share: () => share().catch(report),
  "solve-game": async () => saved && go(addressOf("solve", await pack({ ...saved.about.puzzle, progress: undefined }))),
});
