// What a person does on the page, against the server and against the static build with the network off.

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  ANSWER,
  button,
  CAGES,
  cellSays,
  digits,
  emptyCalcudoku,
  fixture,
  paste,
  play,
  says,
  solved,
  tab,
  TEXT,
  write,
} from "./actions.js";
import { DESKTOP, PHONE, settled, startServer, startSite, testers } from "./hosts.js";

const onHost = testers();

for (const [name, start] of Object.entries({ "the server": startServer, "the static build, offline": startSite })) {
  describe(name, () => {
    const on = onHost(start);

    on(PHONE, "takes a puzzle by taps and solves it, within 360 pixels", async (page) => {
      await emptyCalcudoku(page);
      for (const [target, op, names] of CAGES) {
        const cells = names.split(" ");
        for (const cell of cells) await page.locator(`#${cell}`).tap();
        for (const digit of target) await button(page, digit).tap();
        await page.locator(`[data-op="${op}"]`).tap();
        await button(page, "Make cage").tap();
        await cellSays(page, cells[0], `cage ${target}`);
      }
      await says(page, "#enter-status", "Ready");
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      await solved(page);
    });

    on(DESKTOP, "drags out a cage, edits it, takes a given, and undoes", async (page) => {
      await emptyCalcudoku(page);
      await page.locator("#r1c1").dragTo(page.locator("#r1c2"));
      await page.keyboard.type("3+\n");
      await cellSays(page, "r1c2", "cage 3+ of 2 cells");
      await page.locator("#r1c2").click();
      await page.keyboard.type("99\n");
      await says(page, "#enter-status.bad", "99");
      await button(page, "Undo").click();
      await cellSays(page, "r1c2", "cage 3+");
      await button(page, "Givens").click();
      await page.locator("#r4c4").click();
      await page.keyboard.type("3");
      await cellSays(page, "r4c4", "given 3");
      await page.reload();
      await cellSays(page, "r4c4", "given 3");
      await button(page, "Clear").click();
      await cellSays(page, "r1c1", "no cage");
    });

    on(DESKTOP, "works by keyboard alone", async (page) => {
      const { keyboard } = page;
      const tabTo = async (id) => {
        for (let tabs = 0; tabs < 60; tabs++) {
          if (await page.evaluate((id) => document.activeElement.id === id, id)) return;
          await keyboard.press("Tab");
        }
        assert.fail(`Tab never reaches #${id}`);
      };
      await emptyCalcudoku(page);
      await tabTo("cells");
      const paths = ["Right Left Down", "Right", "Down Right", "Right", "Down", "Down", "Right"];
      for (const [index, [target, op]] of CAGES.entries()) {
        for (const arrow of paths[index].split(" ")) await keyboard.press(`Shift+Arrow${arrow}`);
        await keyboard.type(`${target}${op}\n`);
      }
      await tabTo("play-entered");
      await keyboard.press("Enter");
      await says(page, "#combos", /\d/);
      for (const [at, digit] of [...ANSWER].entries()) {
        await keyboard.press(digit);
        for (const arrow of at % 4 < 3 ? ["Right"] : ["Down", "Left", "Left", "Left"])
          await keyboard.press(`Arrow${arrow}`);
      }
      await says(page, "#play-status", "Solved");
    });

    on(DESKTOP, "shows the errors of pasted text as it is typed", async (page) => {
      await page.locator("#paste").fill(TEXT.replace("r2c2 r3c2", "r2c2 r1c1"));
      await says(page, "#paste-status.bad", "r1c1");
      await paste(page);
      await solved(page);
    });

    on(DESKTOP, "steps a digit at a time, and through the walkthrough both ways", async (page) => {
      await paste(page);
      await tab(page, "Solve");
      await button(page, "Next step").click();
      await says(page, "#solve-walk .card", /step \d+ of/);
      for (const placed of [1, 2, 3]) {
        const shown = await digits(page);
        assert.match(ANSWER, new RegExp(shown));
        assert.equal(shown.replaceAll(".", "").length, placed);
        await button(page, "Next step").click();
      }
      await button(page, "Walkthrough").click();
      await button(page, "Forward ›").click();
      await says(page, "#solve-walk", "step 2 of");
      await page.keyboard.press("End");
      assert.equal(await digits(page), ANSWER);
      await page.keyboard.press("Home");
      await page.keyboard.press("ArrowRight");
      await button(page, "‹ Back").click();
      await says(page, "#solve-walk", "step 1 of");
      await page.locator("#solve-walk a").first().click();
      await says(page, "#lesson-walk .card", /step \d+ of/);
    });

    on(DESKTOP, "flags a broken puzzle's suspects, and mends it", async (page) => {
      await paste(page, TEXT.replace("4 + r3c4", "7 + r3c4"));
      await button(page, "Solve it").click();
      await cellSays(page, "r3c4", "flagged");
      await button(page, "The 7+ at r3c4 would work as 4+").click();
      await says(page, "#verdict", "unique");
    });

    on(DESKTOP, "shows where several solutions differ", async (page) => {
      await paste(page, "calcudoku 3\n6 + r1c1 r1c2 r1c3\n6 + r2c1 r2c2 r2c3\n6 + r3c1 r3c2 r3c3");
      await button(page, "Solve it").click();
      await says(page, "#verdict", "more than one");
      const first = await digits(page);
      await button(page, "Solution 2").click();
      assert.notEqual(await digits(page), first);
    });

    on(PHONE, "names a mistake before it hints, then hints in three stages", async (page) => {
      await play(page);
      await write(page, "r1c1", "2");
      await button(page, "Hint").tap();
      await says(page, "#play-status.bad", "r1c1");
      await cellSays(page, "r1c1", "flagged");
      await button(page, "Undo").tap();
      await cellSays(page, "r1c1", "empty");
      await button(page, "Hint").tap();
      await button(page, "More").tap();
      await page.locator("#play-status p").nth(1).waitFor();
      await button(page, "Show").tap();
      await says(page, "#hint-walk .card", /step \d+ of/);
      await button(page, "Place").tap();
      await button(page, "Hint").waitFor();
      await page.locator('#cells [aria-label*="digit"]').waitFor();
      assert.match(ANSWER, new RegExp(await digits(page)));
      await button(page, "Check").tap();
      await says(page, "#play-status", "No mistakes");
    });

    on(PHONE, "keeps marks and combinations, and a game across a reload", async (page) => {
      await play(page);
      await button(page, "Marks").tap();
      await page.locator("#r1c4").tap();
      for (const digit of "134") await button(page, digit).tap();
      await cellSays(page, "r1c4", "marks 1 3 4");
      await button(page, "Marks").tap();
      await write(page, "r1c1", "1");
      await cellSays(page, "r1c4", "marks 3 4");
      await write(page, "r4c1", "2");
      await page.getByRole("img", { name: "1 3, ruled out" }).waitFor();
      await page.reload();
      await cellSays(page, "r1c4", "marks 3 4");
      assert.equal(await digits(page), "1...........2...");
      await button(page, "Undo").tap();
      await cellSays(page, "r4c1", "empty");
      await page.getByLabel("Automatic marks").tap();
      await cellSays(page, "r2c2", "marks 2 3 4");
    });

    on(DESKTOP, "shares a puzzle by a link", async (page) => {
      await play(page);
      await button(page, "Share a link").click();
      await says(page, "#link-status", "The link is");
      const link = await page.locator("#link").inputValue();
      await page.locator("#play-kind").selectOption("killer");
      await page.locator("#play-size").selectOption("6");
      await button(page, "New game").click();
      await says(page, "#caption", "Killer 6×6");
      await page.goto(link);
      await says(page, "#caption", "Calcudoku 4×4");
      await cellSays(page, "r3c2", "cage 24×");
      await page.goto(link.slice(0, -20));
      await says(page, "#failure", "damaged");
    });

    on(DESKTOP, "opens the saved game, draft and link of version 1", async (page, url) => {
      const stored = { game: await fixture("game-1.json"), draft: await fixture("draft-1.json") };
      await page.evaluate(
        (all) => Object.entries(all).forEach(([name, text]) => localStorage.setItem(`cagewise.${name}`, text)),
        stored,
      );
      await page.reload();
      await cellSays(page, "r1c2", "cage 11 of 2 cells");
      await tab(page, "Play");
      await cellSays(page, "r1c4", "marks 3 4");
      assert.equal(await digits(page), "1...............");
      await button(page, "Undo").click();
      await cellSays(page, "r1c1", "empty");
      await page.goto(url + (await fixture("link-1.txt")));
      await says(page, "#caption", "From a friend");
      await cellSays(page, "r4c2", "cage 3?");
    });

    on(DESKTOP, "puts aside a saved game that it cannot read", async (page) => {
      await page.evaluate(() => localStorage.setItem("cagewise.game", '{"version":2}'));
      await page.reload();
      await settled(page);
      await play(page);
      assert.equal(await page.evaluate(() => localStorage.getItem("cagewise.game.unread")), '{"version":2}');
    });

    on(DESKTOP, "keeps a title as text, and a huge target exact", async (page) => {
      const title = "<script>alert(1)</script><img src=x onerror=alert(2)>";
      const cells = [1, 2].flatMap((row) => Array.from({ length: 8 }, (_, at) => `r${row}c${at + 8 * row - 7}`));
      const puzzle = {
        kind: "calcudoku",
        size: 16,
        partial: true,
        meta: { title },
        cages: [{ target: 0, op: "*", cells }],
      };
      const target = String((9n * 11n * 13n * 15n * 16n * 14n * 12n * 7n) ** 2n);
      await paste(page, JSON.stringify(puzzle).replace('"target":0', `"target":${target}`));
      await cellSays(page, "r1c1", `cage ${target}×`);
      await says(page, "#picture", `${target}×`);
      assert.equal(await page.locator("#title").textContent(), title);
      assert.equal(await page.locator("#picture title").textContent(), title);
      assert.equal(await page.locator("main script, main img").count(), 0);
    });

    on(DESKTOP, "deals an example, and practice for a lesson", async (page) => {
      await button(page, "Example").click();
      await says(page, "#enter-status", "Ready");
      await tab(page, "Learn");
      await page.locator('#ladder a[href="#learn/rule-of-45"]').click();
      await page.locator("#picture .fill-house").waitFor();
      await button(page, "Practise in a Killer").click();
      await says(page, "#task", "Your turn: use Rule of 45");
      await says(page, "#combos", /\d/);
      await button(page, "Check").click();
      await says(page, "#play-status", "No mistakes");
    });

    on(DESKTOP, "stays alive during a long search, and cancels it", async (page) => {
      await paste(page, await fixture("slow.json"));
      await button(page, "Solve it").click();
      await page.locator("#cancel").click();
      await page.locator("#busy").waitFor({ state: "hidden" });
      assert.doesNotMatch(await page.locator("#verdict").textContent(), /solution|work/);
      await tab(page, "Enter");
      await paste(page);
      await solved(page);
    });

    on({ ...PHONE, colorScheme: "dark" }, "follows a dark system, until told otherwise", async (page) => {
      const paper = () => page.locator("#picture path.fill-paper").evaluate((shape) => getComputedStyle(shape).fill);
      assert.notEqual(await paper(), "rgb(255, 255, 255)");
      await button(page, "Dark colours").tap();
      await page.reload();
      assert.equal(await paper(), "rgb(255, 255, 255)");
    });
  });
}
