// No game is lost, and neither is the place.

import assert from "node:assert/strict";
import {
  button,
  cellSays,
  digits,
  fixture,
  inView,
  paste,
  play,
  says,
  tab,
  tapAll,
  tapKeys,
  write,
} from "./actions.js";
import { DESKTOP, PHONE, settled, startServer, testers } from "./hosts.js";

const on = testers()(startServer);
const games = (page) => page.locator("#games li");

async function deal(page) {
  await page.locator("#play-kind").selectOption("calcudoku");
  await page.locator("#play-size").selectOption("3");
  await page.locator("#play-level").selectOption("beginner");
  await button(page, "New game").press("Enter");
  await says(page, "#caption", "3×3");
  await settled(page);
}

on(DESKTOP, "two tabs keep their work, in one game and in two", async (page, url) => {
  await play(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await write(page, "r1c1", "1");
  await write(other, "r1c2", "2");
  await cellSays(page, "r1c2", "digit 2");
  await other.goto(url + (await fixture("link-1.txt")));
  await says(other, "#caption", "From a friend");
  await write(other, "r4c4", "3");
  await write(page, "r1c3", "3");
  await Promise.all([page.reload(), other.reload()]);
  assert.deepEqual([await digits(page), await digits(other)], ["123.............", "...............3"]);
});

on(PHONE, "a link joins the list of games, and each game has its own Undo and Redo", async (page, url) => {
  await play(page);
  await write(page, "r1c1", "1");
  await page.goto(url + (await fixture("link-1.txt")));
  await says(page, "#caption", "From a friend");
  await write(page, "r4c4", "3");
  for (let undos = 0; undos < 3; undos++) await page.keyboard.press("Control+z");
  await cellSays(page, "r4c4", "empty");
  await button(page, "Redo").tap();
  await cellSays(page, "r4c4", "digit 3");
  await games(page)
    .getByRole("button", { name: /^Calcudoku 4×4/ })
    .tap();
  await cellSays(page, "r1c1", "digit 1");
  await button(page, "Remove From a friend").tap();
  assert.equal(await games(page).count(), 1);
  await button(page, "Put it back").tap();
  await page.reload();
  await says(page, "#games", "From a friend · 15 to go");
});

on(DESKTOP, "every game in the history of version 1 is in the list", async (page) => {
  const { now, past } = JSON.parse(await fixture("game-1.json"));
  const later = { ...past[0], puzzle: { ...now.puzzle, meta: { title: "Later" } }, automatic: true };
  const text = JSON.stringify({ version: 1, now: later, past: [...past, now] });
  await page.evaluate((text) => localStorage.setItem("cagewise.game", text), text);
  await page.reload();
  await tab(page, "Play");
  await says(page, "#caption", "Later");
  assert.ok(await page.getByLabel("Automatic marks").isChecked());
  await games(page)
    .getByRole("button", { name: /^Calcudoku 4×4/ })
    .click();
  await cellSays(page, "r1c4", "marks 3 4");
});

on(PHONE, "erasing a digit brings back the marks that only it rubbed out", async (page) => {
  await play(page);
  await button(page, "Marks").tap();
  await tapAll(page, "r1c4");
  await tapKeys(page, "34");
  await button(page, "Marks").tap();
  await write(page, "r1c1", "4");
  await write(page, "r4c4", "4");
  await cellSays(page, "r1c4", "marks 3;");
  await write(page, "r1c1", "1");
  await cellSays(page, "r1c4", "marks 3;");
  await page.reload();
  await tapAll(page, "r4c4");
  await button(page, "Erase").tap();
  await cellSays(page, "r1c4", "marks 3 4");
});

on(DESKTOP, "Space after dealing does not deal again", async (page) => {
  await play(page);
  await deal(page);
  await page.keyboard.press("Space");
  await page.locator('#pencil[aria-pressed="true"]').waitFor();
  assert.equal(await games(page).count(), 2);
});

on(PHONE, "where saving fails there is a warning, and play goes on", async (page) => {
  await play(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await write(page, "r1c1", "1");
  await inView(page, "#unsaved");
  await write(page, "r1c2", "2");
  assert.equal(await digits(page), "12..............");
});

on(DESKTOP, "Back, Forward and a reload return to the same screen, puzzle and step", async (page) => {
  const places = [];
  const look = async (selector, text) => {
    await says(page, selector, text);
    return { title: await page.title(), digits: await digits(page), selector, text };
  };
  await play(page);
  await write(page, "r1c1", "1");
  places.push(await look("#caption", "4×4"));
  await deal(page);
  places.push(await look("#caption", "3×3"));
  await button(page, "Open in Solve").click();
  await button(page, "Walkthrough").click();
  for (let steps = 0; steps < 2; steps++) await button(page, "Forward ›").click();
  places.push(await look("#solve-walk", "step 3 of"));
  await page.locator("#solve-walk a").click();
  await button(page, "Near miss").click();
  places.push(await look('#examples [aria-pressed="true"]', "Near miss"));
  assert.equal(new Set(places.map(({ title }) => title)).size, places.length);
  const isAt = async (place) => assert.deepEqual(await look(place.selector, place.text), place);
  for (const place of places.slice(0, -1).reverse()) await page.goBack().then(() => isAt(place));
  for (const place of places.slice(1)) {
    await page.goForward();
    await page.reload();
    await isAt(place);
  }
});

on(DESKTOP, "a link to a step, and one to practice, open the same elsewhere", async (page, url) => {
  await paste(page);
  await tab(page, "Solve");
  await button(page, "Walkthrough").click();
  await button(page, "Forward ›").click();
  const step = page.url();
  await page.goto(`${url}#learn/cage-combinations`);
  await button(page, "Practise in a Calcudoku").click();
  await says(page, "#task", "Your turn");
  await button(page, "Share a link").click();
  await says(page, "#link-status", "The link is");
  const labels = () => settled(page).then(() => page.locator("#cells").ariaSnapshot());
  const [link, position] = [await page.locator("#link").inputValue(), await labels()];
  assert.match(position, /marks/);
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await says(page, "#combos", /\d/);
  assert.equal(await labels(), position);
  await page.goto(step);
  await says(page, "#solve-walk", "step 2 of");
});
