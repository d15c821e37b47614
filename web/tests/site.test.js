// What the static site costs to visit.

import assert from "node:assert/strict";
import { DESKTOP, startSite, testers } from "./hosts.js";

const MOST_BYTES = 1_900_000;

let site;
const on = testers()(async () => (site = await startSite()));

on(DESKTOP, "a first visit loads little, and has all that it needs offline", async () => {
  const bytes = site.sent.reduce((sum, file) => sum + file.bytes, 0);
  console.log(`A first visit loads ${bytes} bytes.`);
  assert.equal(site.sent.filter(({ name }) => name === "engine.packed").length, 1);
  assert.ok(!site.sent.some(({ name }) => name.startsWith("lazy/")));
  assert.ok(bytes <= MOST_BYTES, `${bytes} bytes is over ${MOST_BYTES}`);
});
