// `node time_wasm.mjs SITE JOB` prints the mean CPU seconds that the site's engine takes for each puzzle on standard input.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import * as cagewise from "../bindings/js/lib/index.js";

const [site, job] = process.argv.slice(2);
await cagewise.init(gunzipSync(readFileSync(`${site}/engine.packed`)));
const puzzles = cagewise.readAll(readFileSync(0, "utf8"));

function turn() {
  const start = process.cpuUsage();
  for (const puzzle of puzzles) cagewise[job](puzzle);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

// The first turns also pay for compiling, so the fastest counts.
const turns = [turn(), turn()];
while (turns.reduce((sum, seconds) => sum + seconds) < 3) turns.push(turn());
console.log(Math.min(...turns) / puzzles.length);
