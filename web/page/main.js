// Starts the page: shows the section that the address names, and hands it the keys.

import * as board from "./board.js";
import { byId, capital, onClick, press } from "./dom.js";
import { isStatic } from "./engine.js";
import { enter } from "./enter.js";
import { cancel, report } from "./jobs.js";
import { learn } from "./learn.js";
import { play, playEntered } from "./play.js";
import { recall, remember } from "./saved.js";
import { solve, solveAll } from "./solve.js";
import { loadLadder } from "./walk.js";

/** @import { View } from "../types.js" */

/** @type {Map<string, View>} */
const views = new Map(Object.entries({ enter, solve, play, learn }));
let view = enter;

function route() {
  const [wanted, detail = ""] = location.hash.slice(1).split("/");
  const name = views.has(wanted) ? wanted : "enter";
  view = views.get(name) ?? enter;
  cancel();
  byId("failure").hidden = true;
  for (const other of views.keys()) byId(other).hidden = other !== name;
  for (const link of document.querySelectorAll("nav a"))
    link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  document.title = `${capital(name)} · cagewise`;
  view.show(detail);
  // The control that led here may have gone with its section.
  if (document.activeElement?.closest("[hidden]")) board.focus();
  scrollTo(0, 0);
}

/** @param {KeyboardEvent} event */
function actionOf(event) {
  const { target, key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const within = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector);
  if (within("textarea, select, input:not([type=checkbox])")) return undefined;
  if (ctrlKey || metaKey) return key.toLowerCase() === "z" && !shiftKey && !altKey ? view.undo : undefined;
  if (altKey || (within("button, a, summary, input") && [" ", "Enter"].includes(key))) return undefined;
  return (within("#cells") && board.arrow(event)) || view.key?.(event) || (board.isLive() && board.arrow(event));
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
  "solve-entered"() {
    history.pushState(null, "", "#solve");
    route();
    byId("solve-all").focus({ preventScroll: true });
    if (!byId("solve-actions").hidden) void solveAll();
  },
  "play-entered": playEntered,
});

setTheme();
darkSystem.addEventListener("change", () => setTheme());
// Without a service worker, as over plain HTTP, the page still works while it is online.
if (isStatic) navigator.serviceWorker?.register("offline.js").catch(console.warn);
await loadLadder().catch(report);
addEventListener("hashchange", route);
route();
