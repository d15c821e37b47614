// Entering a puzzle loses nothing, and solves no other puzzle than the last one entered.

import assert from "node:assert/strict";
import {
  button,
  cellSays,
  drawCage,
  emptyCalcudoku,
  inView,
  paste,
  pasteFromClipboard,
  play,
  says,
  selected,
  solved,
  tab,
  tapAll,
  tapKeys,
  TEXT,
} from "./actions.js";
import { DESKTOP, PHONE, startServer, testers } from "./hosts.js";

const on = testers()(startServer);
const SMALL = "calcudoku 3\n3 / r1c1 r1c2\n2 = r1c3\n5 + r2c1 r3c1\n3 * r2c2 r2c3\n1 - r3c2 r3c3";

on(PHONE, "a bad paste is in view, and the puzzle before is not solved in its place", async (page) => {
  await paste(page);
  await pasteFromClipboard(page, "no puzzle at all");
  await page.locator("#paste-status.bad").waitFor();
  await inView(page, "#paste-status");
  assert.doesNotMatch(await page.locator("#paste-status").textContent(), /--\w/);
  assert.doesNotMatch(await page.locator("#enter-status").textContent(), /Ready/);
  await button(page, "Solve it").tap();
  await says(page, "#failure", "could not be read");
  await tab(page, "Solve");
  await says(page, "#verdict", "could not be read");
  await tab(page, "Enter");
  await button(page, "Keep that puzzle").tap();
  await solved(page);
});

on(DESKTOP, "a second paste replaces the first, and stale text does not overwrite a mend", async (page) => {
  await pasteFromClipboard(page, TEXT);
  await says(page, "#paste-status", "4×4");
  await pasteFromClipboard(page, SMALL);
  await says(page, "#paste-status", "3×3");
  await page.locator("#r2c1").click();
  await page.keyboard.type("4\n");
  await cellSays(page, "r2c1", "cage 4+");
  await page.locator("#paste").press("Enter");
  assert.equal((await page.locator("#paste").inputValue()).trim(), "");
  await page.reload();
  await cellSays(page, "r2c1", "cage 4+");
});

on(DESKTOP, "a share link can be pasted", async (page) => {
  await play(page);
  const link = page.url();
  await tab(page, "Enter");
  await button(page, "Clear").click();
  await paste(page, link);
  await solved(page);
});

on(DESKTOP, "the tick for uncaged cells counts for a pasted puzzle, and no flag is named", async (page) => {
  await page.locator("#paste").fill(TEXT.replace("\n7 + r1c3 r1c4", ""));
  await says(page, "#paste-status.bad", "Some cells have no cage");
  assert.doesNotMatch(await page.locator("#paste-status").textContent(), /--\w/);
  await page.getByLabel("Some cells have no cage").check();
  await says(page, "#paste-status.good", "6 cages");
});

on(PHONE, "a cage is the cells that were picked", async (page) => {
  await emptyCalcudoku(page);
  assert.deepEqual(await selected(page), []);
  await drawCage(page, "7", "r1c2 r1c3");
  await drawCage(page, "3", "r2c1 r1c1");
  await cellSays(page, "r1c2", "cage 7+ of 2 cells from r1c2");
  await cellSays(page, "r2c1", "cage 3+ of 2 cells from r1c1");
});

on(PHONE, "a tap on a finished cage opens it, and Cancel leaves it and returns to the cage in hand", async (page) => {
  await emptyCalcudoku(page);
  await drawCage(page, "7", "r1c1 r1c2");
  await tapAll(page, "r2c1 r2c2 r1c2");
  assert.deepEqual(await selected(page), ["r1c1", "r1c2"]);
  await tapKeys(page, "5");
  await inView(page, "#cancel-cage", "#enter-status");
  await page.locator("#cancel-cage").tap();
  assert.deepEqual(await selected(page), ["r2c1", "r2c2"]);
  await tapKeys(page, "3");
  await button(page, "Make cage").tap();
  await cellSays(page, "r2c2", "cage 3+ of 2 cells");
  await cellSays(page, "r1c2", "cage 7+ of 2 cells");
});

on(PHONE, "a half-edited cage outlasts another cage, another screen and a reload", async (page) => {
  await emptyCalcudoku(page);
  await drawCage(page, "7", "r1c1 r1c2");
  await drawCage(page, "3", "r1c3 r1c4");
  await tapAll(page, "r1c1");
  await tapKeys(page, "6");
  await tapAll(page, "r1c4");
  await cellSays(page, "r1c1", "cage 6+");
  await tapAll(page, "r2c4");
  await tab(page, "Learn");
  await page.reload();
  await tab(page, "Enter");
  await button(page, "Change").tap();
  await cellSays(page, "r2c4", "cage 3+ of 3 cells");
});

on(PHONE, "a fast drag skips no cell, and joins no finished cage", async (page) => {
  const touch = await page.context().newCDPSession(page);
  const swipe = async (...cells) => {
    for (const [index, cell] of cells.entries()) {
      const { x, y, width } = await page.locator(`#${cell}`).boundingBox();
      const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
      await touch.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await swipe("r1c1", "r1c5");
  await page.keyboard.type("25\n");
  await cellSays(page, "r1c3", "cage 25 of 5 cells");
  await swipe("r1c2", "r3c2");
  assert.deepEqual(await selected(page), ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5"]);
});

on(PHONE, "another kind keeps the size and the cages, and Redo takes back an Undo", async (page) => {
  await page.locator("#enter-size").selectOption("4");
  await drawCage(page, "7", "r1c1 r1c2");
  await page.locator("#enter-kind").selectOption("calcudoku");
  await cellSays(page, "r1c1", "cage 7+");
  assert.equal(await page.locator("#enter-size").inputValue(), "4");
  await button(page, "Undo").tap();
  await cellSays(page, "r1c1", "cage 7 of");
  await button(page, "Redo").tap();
  await cellSays(page, "r1c1", "cage 7+");
});

on(PHONE, "every variant can be entered, and the puzzle played", async (page) => {
  // Its rows are 1234, 3412, 4321 and 2143.
  await page.locator("#enter-size").selectOption("4");
  await page.getByLabel("Some cells have no cage").tap();
  await page.getByLabel("Both diagonals").tap();
  await drawCage(page, "7", "r1c3 r1c4");
  await tapAll(page, "r1c1 r1c2");
  await button(page, "Make cage").tap();
  await button(page, "make it with no clue").tap();
  await button(page, "Signs between cages").tap();
  await tapAll(page, "r1c2 r1c3");
  await button(page, "Less").tap();
  await button(page, "Jigsaw boxes").tap();
  for (const box of ["r1c1 r1c2 r1c3 r2c2", "r1c4 r2c4 r2c3 r2c1", "r3c1 r3c2 r4c1 r4c2", "r3c3 r3c4 r4c3 r4c4"]) {
    await tapAll(page, box);
    await button(page, "Make box").tap();
  }
  await button(page, "Extra houses").tap();
  await tapAll(page, "r2c2 r2c3 r3c2");
  await button(page, "Make house").tap();
  await says(page, "#enter-status.bad", "has 4 cells");
  await tapAll(page, "r3c3");
  await button(page, "Make house").tap();
  await button(page, "Givens").tap();
  for (const [cell, digit] of Object.entries({ r1c1: "1", r1c3: "3", r2c1: "3", r3c1: "4", r4c4: "3" })) {
    await tapAll(page, cell);
    await tapKeys(page, digit);
  }
  await says(page, "#enter-status", "Ready");
  await button(page, "Play it").tap();
  await page.locator("#game").waitFor();
  await page.reload();
  await cellSays(page, "r2c2", "box 1; house 1; on a diagonal");
  await cellSays(page, "r1c2", "cage no clue of 2 cells from r1c1; box 1; r1c2 < r1c3");
  for (const label of ["Hint", "More", "Show", "Place"]) await button(page, label).tap();
  await page.locator('#cells [aria-label*="digit"]').waitFor();
});

on(PHONE, "mod, power and bitwise or can be entered, and the puzzle solved", async (page) => {
  await paste(page);
  for (const [cell, target, op] of [
    ["r2c3", "0", "mod"],
    ["r3c1", "16", "^"],
    ["r1c3", "7", "|"],
  ]) {
    await tapAll(page, cell);
    await tapKeys(page, target);
    await page.locator(`[data-op="${op}"]`).tap();
    await button(page, "Change").tap();
  }
  await cellSays(page, "r3c1", "cage 16^");
  await solved(page);
});
