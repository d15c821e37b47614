// Where a game comes from: the list of those begun, a fresh deal, the puzzle entered, or a link.

import { addressOf, go } from "./address.js";
import { byId, capital, make, offer, onClick, say, tell } from "./dom.js";
import { call } from "./engine.js";
import { finished } from "./enter.js";
import { openCells } from "./game.js";
import * as games from "./games.js";
import { work } from "./jobs.js";
import { stringify } from "./json.js";
import { ruleName } from "./ladder.js";
import { pack, unpack } from "./links.js";
import { freshSeed, isBlank, KILLER_SIZES, KINDS, LEVELS, nameOf, offerSizes, puzzleIn, upTo } from "./puzzle.js";

/** @import { SavedGame } from "./games.js" */
/** @import { Kind, Puzzle } from "../types.js" */

const [kindMenu, sizeMenu, levelMenu] = ["kind", "size", "level"].map((name) =>
  byId(`play-${name}`, HTMLSelectElement),
);

/** @param {SavedGame} game */
async function resume(game) {
  go(addressOf("play", await pack(game.about.puzzle)));
}

/**
 * Goes to the game of a puzzle that the engine has made.
 * @param {Puzzle} puzzle
 */
export function start(puzzle) {
  return resume(games.begin(puzzle));
}

/**
 * The puzzle's game, once the engine has found it to have one solution.
 * @param {string} text
 * @param {AbortSignal} signal
 */
async function checked(text, signal) {
  const { puzzle } = await call("read", { text }, signal);
  await call("check", { puzzle }, signal);
  return games.begin(puzzle);
}

/**
 * @param {string} packed
 * @param {AbortSignal} signal
 */
export async function linked(packed, signal) {
  const text = await unpack(packed);
  return games.find(puzzleIn(text)) ?? checked(text, signal);
}

/** @param {AbortSignal} signal */
export async function dealChosen(signal) {
  const order = { kind: /** @type {Kind} */ (kindMenu.value), size: Number(sizeMenu.value), level: levelMenu.value };
  return games.begin((await call("generate", { ...order, seed: freshSeed() }, signal)).puzzle);
}

function playEntered() {
  return work("Checking the puzzle…", async (signal) => {
    const puzzle = await finished();
    if (isBlank(puzzle)) throw new Error("No puzzle has been entered yet.");
    await resume(await checked(stringify(puzzle), signal));
  });
}

/**
 * @param {SavedGame} saved
 * @param {SavedGame | undefined} current
 */
function item(saved, current) {
  const game = games.gameOf(saved);
  const [open, rule] = [openCells(game).length, game.puzzle.meta?.needs];
  const name = `${typeof rule === "string" ? `${ruleName(rule, game.puzzle.size)} · ` : ""}${nameOf(game.puzzle)}`;
  const state = open > 0 ? `${open} to go` : game.solved ? "solved" : "full";
  const label = [name, make("small", {}, ` · ${state}`)];
  const button = make("button", { className: "text", onclick: () => resume(saved) }, ...label);
  if (saved === current) return make("li", { ariaCurrent: "true" }, button);
  const putBack = () => {
    games.keep(saved);
    say(byId("games-status"));
    listGames(current);
  };
  const remove = () => {
    games.remove(saved);
    listGames(current);
    const undo = make("button", { onclick: putBack }, "Put it back");
    tell(byId("games-status"), "tip", `Removed ${name}.`, undo);
    undo.focus();
  };
  return make("li", {}, button, make("button", { ariaLabel: `Remove ${name}`, onclick: remove }, "✕"));
}

/** @param {SavedGame | undefined} current */
export function listGames(current) {
  const all = games.all();
  byId("shelf").hidden = all.length === 0;
  byId("games").replaceChildren(...all.map((game) => item(game, current)));
}

function offerPlaySizes() {
  const sizes = kindMenu.value === "killer" ? KILLER_SIZES : upTo(9).slice(2);
  offerSizes(
    sizeMenu,
    sizes.filter((size) => size <= 9),
    kindMenu.value === "killer" ? 9 : 6,
  );
}

offer(kindMenu, Object.entries(KINDS), games.all()[0]?.about.puzzle.kind ?? "killer");
offer(
  levelMenu,
  LEVELS.map((level) => [level, capital(level)]),
  "easy",
);
offerPlaySizes();
kindMenu.addEventListener("change", offerPlaySizes);
onClick({
  "new-game": () => work("Making a puzzle…", async (signal) => resume(await dealChosen(signal))),
  "play-draft": playEntered,
  "play-entered": playEntered,
});
