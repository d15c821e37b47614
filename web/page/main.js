// Starts the page: shows the section that the address names, and hands it the keys.

import { addressOf, entitle, go, here, stay } from "./address.js";
import * as board from "./board.js";
import { byId, capital, make, onClick, press, say } from "./dom.js";
import { isStatic } from "./engine.js";
import { enter, finished } from "./enter.js";
import { cancel, report } from "./jobs.js";
import { loadLadder } from "./ladder.js";
import { learn } from "./learn.js";
import { play } from "./play.js";
import { recall, remember, storedKeys } from "./saved.js";
import { solve } from "./solve.js";
import { welcome } from "./welcome.js";

/** @import { View } from "../types.js" */

/** @type {Map<string, View>} */
const views = new Map(Object.entries({ welcome, enter, solve, play, learn }));
/** @type {View | undefined} */
let view;

function route() {
  if (!views.has(here().section)) stay(storedKeys().length > 0 ? "#enter" : "#welcome");
  const place = here();
  view = views.get(place.section);
  cancel();
  byId("failure").hidden = true;
  document.body.dataset.section = place.section;
  for (const name of views.keys()) byId(name).hidden = name !== place.section;
  for (const link of document.querySelectorAll("nav a"))
    link.ariaCurrent = link.getAttribute("href") === `#${place.section}` ? "page" : null;
  entitle(capital(place.section));
  board.name();
  view?.show(place);
  // The control that led here may have gone with its screen.
  if (document.activeElement?.closest("[hidden]")) byId("main").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {KeyboardEvent} event */
function actionOf(event) {
  const { target, key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const within = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector);
  if (within("textarea, select, input:not([type=checkbox])")) return key === "Escape" ? board.focus : undefined;
  if (ctrlKey || metaKey)
    return altKey ? undefined : { z: shiftKey ? view?.redo : view?.undo, y: view?.redo }[key.toLowerCase()];
  if (altKey || (within("button, a, summary, input") && [" ", "Enter"].includes(key))) return undefined;
  return (within("#cells") && board.arrow(event)) || view?.key?.(event) || (board.isLive() && board.arrow(event));
}

document.addEventListener("keydown", (event) => {
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
});

// A clicked key leaves the focus on the grid, so that typing and Enter carry on from there.
document.addEventListener("mousedown", (event) => {
  if (!(event.target instanceof Element && event.target.closest(":is(#enter, #play) button"))) return;
  event.preventDefault();
  board.focus();
});

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** @param {boolean} dark */
function setTheme(dark = (recall("cagewise.theme") || (darkSystem.matches ? "dark" : "light")) === "dark") {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  press(byId("theme"), dark);
}

onClick({
  theme() {
    const dark = document.documentElement.dataset.theme !== "dark";
    // Choosing what the system has goes back to following the system.
    remember("cagewise.theme", dark === darkSystem.matches ? "" : dark ? "dark" : "light");
    setTheme(dark);
  },
  "solve-entered": () => finished().then(() => go(addressOf("solve", "", { solution: 1 })), report),
});

async function start() {
  const note = byId("loading");
  say(note, "tip", "Loading the engine…");
  try {
    await loadLadder();
  } catch (error) {
    return say(note, "bad", /** @type {Error} */ (error).message, make("button", { onclick: start }, "Try again"));
  }
  say(note);
  // Only now, so that it finds the engine in the browser's cache and does not fetch it a second time.
  // Without a service worker, as over plain HTTP, the page still works while it is online.
  if (isStatic) navigator.serviceWorker?.register("offline.js").catch(console.warn);
  addEventListener("hashchange", route);
  addEventListener("storage", () => view?.refresh?.());
  route();
}

setTheme();
darkSystem.addEventListener("change", () => setTheme());
await start();
