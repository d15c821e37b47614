// A setter sees how far the draft is from unique, and has a layout filled.

import assert from "node:assert/strict";
import { button, cellSays, drawCage, inView, paste, says, tapAll, TEXT } from "./actions.js";
import { DESKTOP, PHONE, settled, startServer, testers } from "./hosts.js";

const on = testers()(startServer);
const setting = (page) => page.getByLabel("I am setting");
const cagesOf = (page) =>
  page.getByRole("gridcell").evaluateAll((all) => all.map((cell) => /of \d+ cells? from \w+/.exec(cell.ariaLabel)[0]));

on(PHONE, "the count and the possible digits follow each change", async (page) => {
  await page.locator("#enter-size").selectOption("4");
  await setting(page).tap();
  // Of the 288 grids, a sixth have 1 and 2 in two given cells of a row.
  await drawCage(page, "3", "r1c1 r1c2");
  await says(page, "#census", "48 solutions. 16 cells");
  await cellSays(page, "r1c1", "marks 1 2;");
  await cellSays(page, "r2c1", "marks 3 4;");
  await cellSays(page, "r4c4", "empty");
  await inView(page, "#board", "#census");
  await drawCage(page, "3", "r1c3 r1c4");
  await says(page, "#census.bad", "No solution");
  await button(page, "Undo").tap();
  await page.reload();
  await says(page, "#census", "48 solutions");
});

on(DESKTOP, "the digits are shown to a setter alone, and are no part of the puzzle", async (page) => {
  await paste(page);
  await says(page, "#enter-status", "Ready");
  await cellSays(page, "r1c1", "empty");
  await setting(page).check();
  await says(page, "#census.good", "Exactly one solution");
  await cellSays(page, "r1c4", "marks 4;");
  await button(page, "Play it").click();
  await says(page, "#combos", /\d/);
  await cellSays(page, "r1c4", "empty");
});

on(PHONE, "a drawn layout is filled, keeping its cages and targets, and Undo takes that back", async (page) => {
  await page.locator("#enter-size").selectOption("4");
  await setting(page).tap();
  await drawCage(page, "3", "r1c3 r1c4");
  for (const cells of ["r1c1 r1c2 r2c2", "r2c1 r3c1", "r2c3 r3c2 r3c3", "r2c4 r3c4", "r4c1 r4c2", "r4c3 r4c4"]) {
    await tapAll(page, cells);
    await button(page, "Make cage").tap();
    await cellSays(page, cells.slice(0, 4), "cage no clue");
  }
  await settled(page);
  const drawn = await cagesOf(page);
  await button(page, "Fill in the clues").tap();
  await says(page, "#census.good", "Exactly one solution");
  await cellSays(page, "r1c3", "cage 3 of 2 cells");
  await settled(page);
  assert.deepEqual(await cagesOf(page), drawn);
  assert.equal(await page.locator('#cells [aria-label*="no clue"]').count(), 0);
  await button(page, "Undo").tap();
  await cellSays(page, "r4c4", "cage no clue");
});

on(DESKTOP, "clues are cleared and chosen again at a level, and a hopeless layout says why", async (page) => {
  await paste(page, TEXT);
  await setting(page).check();
  await button(page, "Clear the clues").click();
  await says(page, "#census", "576 solutions");
  await page.getByLabel("Level of the filled puzzle").selectOption("easy");
  await button(page, "Fill in the clues").click();
  await says(page, "#census.good", "Exactly one solution");
  await button(page, "Solve it").click();
  await says(page, "#verdict", /easy/i);
  await page.goBack();
  await paste(page, "calcudoku 3\n? A1 A2\n? B1 B2\n? C1 C2\n? A3 B3 C3");
  await button(page, "Fill in the clues").click();
  await says(page, "#failure", "rows 1 and 2 can trade");
});
