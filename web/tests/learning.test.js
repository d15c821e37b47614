// A beginner on a phone: the welcome, the course, and lessons that fit the screen.

import assert from "node:assert/strict";
import { ask, button, cellSays, inView, isInView, play, says, tab, write } from "./actions.js";
import { PHONE, settled, startServer, testers } from "./hosts.js";

const on = testers()(startServer);
const link = (page, name) => page.getByRole("link", { name });

on(PHONE, "a first visit gets the rules, the notation and a first puzzle", async (page, url) => {
  await page.goto(url);
  for (const words of ["each bold box", "add up to", "row 3, column 1"]) {
    await says(page, "#welcome article:visible", words);
    await inView(page, "#board", "#welcome article:visible", "#welcome-next");
    await link(page, "Next ›").tap();
  }
  await button(page, "Play this puzzle").tap();
  await says(page, "#caption", "A first puzzle");
  // The digits that the welcome's pictures show are the puzzle's own.
  for (const [cell, digit] of Object.entries({ r1c1: "3", r1c2: "2", r2c1: "4", r2c2: "1" }))
    await write(page, cell, digit);
  await button(page, "Check").tap();
  await says(page, "#play-status", "No mistakes");
});

on(PHONE, "a course is a path: a lesson, your turn, then Next; and the game in play stays", async (page, url) => {
  const { rules } = await ask(url, { call: "rules" });
  await play(page);
  await write(page, "r1c1", "1");
  await tab(page, "Learn");
  await link(page, "The Killer course").tap();
  for (const { name } of rules.slice(0, 2)) {
    await says(page, "#lesson-name", name);
    await button(page, "Your turn ›").tap();
    await says(page, "#task", `Your turn: use ${name}`);
    await inView(page, "#task", "#board");
    for (const label of ["Hint", "More"]) await button(page, label).tap();
    await says(page, "#play-status", name);
    for (const label of ["Show", "Place"]) await button(page, label).tap();
    await says(page, "#task", "That’s it");
    await link(page, "Next:").tap();
  }
  await tab(page, "Learn");
  await says(page, "#ladder", "Go on with lesson 3");
  await tab(page, "Play");
  await page
    .locator("#games")
    .getByRole("button", { name: /^Calcudoku 4×4/ })
    .tap();
  await cellSays(page, "r1c1", "digit 1");
});

for (const [rule, kind] of [
  ["sum-algebra", "Killer"],
  ["cage-placement", "Calcudoku"],
]) {
  on(PHONE, `practice for ${rule} is dealt, and hinted with that technique`, async (page, url) => {
    await page.goto(`${url}#learn/${rule}`);
    await button(page, `Practise in a ${kind}`).tap();
    await says(page, "#task", "Your turn");
    await button(page, "Hint").tap();
    await button(page, "More").waitFor();
    assert.doesNotMatch(await page.locator("#play-status").textContent(), /and r\d+c\d+ and/);
    for (const label of ["More", "Show"]) await button(page, label).tap();
    await page.locator(`#hint-walk a[href="#learn/${rule}"]`).waitFor();
    await page.locator("#hint").tap();
    await says(page, "#task", "That’s it");
  });
}

on(PHONE, "in every lesson the picture and its text are on the screen together", async (page, url) => {
  const apart = [];
  for (const { id, name } of (await ask(url, { call: "rules" })).rules) {
    await page.goto(`${url}#learn/${id}`);
    await says(page, "#lesson-name", name);
    await settled(page);
    if (!(await isInView(page, "#board")) || !(await isInView(page, "#lesson-walk .card > p"))) apart.push(id);
    await page.getByRole("button", { name: "Near miss" }).first().tap();
    await page.locator("#picture :is(.fill-house, .fill-cage)").first().waitFor();
    await inView(page, "#board", "#example-note");
  }
  assert.deepEqual(apart, []);
});
