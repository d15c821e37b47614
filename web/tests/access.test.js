// Every screen for everyone: axe's checks, large text and the Tab key; and the static site as it loads.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import axe from "axe-core";
import { button, paste, says, tab, TEXT, write } from "./actions.js";
import { DESKTOP, PHONE, settled, startServer, startSite, testers } from "./hosts.js";

const onHost = testers();
const on = onHost(startServer);

/** Goes through the screens, and has each looked at. */
async function tour(page, url, look) {
  const at = (name) => settled(page).then(() => look(name));
  await page.locator("#paste").fill("no puzzle");
  await page.locator("#paste-status.bad").waitFor();
  await at("a bad paste");
  await paste(page, TEXT.replace("4 + r3c4", "7 + r3c4"));
  await page.locator("#r1c1").click();
  await at("Enter");
  await button(page, "Solve it").click();
  await says(page, "#diagnosis", "flagged");
  await at("a broken puzzle");
  await button(page, "The 7+ at r3c4 would work as 4+").click();
  await button(page, "Walkthrough").click();
  await page.locator("#all-steps-summary").click();
  await at("a walkthrough");
  await tab(page, "Enter");
  await button(page, "Play it").click();
  await says(page, "#combos", /\d/);
  await write(page, "r1c1", "1");
  await at("Play");
  for (const label of ["Hint", "More", "Show"]) await button(page, label).click();
  await at("a hint");
  await tab(page, "Learn");
  await look("Learn");
  await page.goto(`${url}#learn/what-if`);
  await button(page, "Step through it").click();
  await at("a lesson");
  await page.goto(`${url}#welcome`);
  await at("Welcome");
}

for (const device of [PHONE, { ...DESKTOP, colorScheme: "dark" }]) {
  on(device, `axe finds nothing on any screen, ${device.viewport.width} pixels wide`, async (page, url) => {
    await page.evaluate(axe.source);
    const found = [];
    await tour(page, url, async (screen) => {
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
      found.push(...violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes.map(({ target }) => target)}`));
    });
    assert.deepEqual(found, []);
  });
}

on(PHONE, "text at twice the size spills out of no screen and no button", async (page, url) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
  const found = [];
  await tour(page, url, async (screen) => {
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).fontSize), "32px");
    const spills = await page
      .locator("html, button:visible")
      .evaluateAll((all) =>
        all.filter((it) => it.scrollWidth > Math.min(360, it.clientWidth + 1)).map((it) => it.id || it.tagName),
      );
    found.push(...spills.map((spill) => `${screen}: ${spill}`));
  });
  assert.deepEqual(found, []);
});

on(DESKTOP, "Tab gets round every screen", (page, url) =>
  tour(page, url, async (screen) => {
    await page.locator("#theme").focus();
    for (let tabs = 0; tabs < (screen === "Learn" ? 90 : 60); tabs++) {
      await page.keyboard.press("Tab");
      if (await page.evaluate(() => document.activeElement.matches("#theme"))) return;
    }
    assert.fail(`Tab does not get round ${screen}`);
  }),
);

const startOnline = async () => ({ ...(await startSite()), loaded: () => {} });

onHost(startOnline)({ ...PHONE, serviceWorkers: "block" }, "the site says that it loads, or cannot", async (page) => {
  const asked = new Promise((resolve) => page.route("**/engine.packed", resolve, { times: 1 }));
  await page.reload({ waitUntil: "commit" });
  await says(page, "#loading", "Loading the engine");
  await (await asked).abort();
  await says(page, "#loading.bad", "could not be loaded");
  await button(page, "Try again").tap();
  await settled(page);
});

on(PHONE, "the manifest's PNG icons are served, and are in the static site", async (_, url) => {
  const { icons } = await (await fetch(`${url}manifest.json`)).json();
  const pictures = icons.filter(({ type }) => type === "image/png");
  assert.deepEqual(
    pictures.map(({ sizes }) => sizes),
    ["192x192", "512x512"],
  );
  for (const { src, sizes } of pictures) {
    assert.equal((await fetch(url + src)).headers.get("content-type"), "image/png");
    const png = await readFile(join(process.env.SITE, src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});
