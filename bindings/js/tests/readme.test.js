// The README's examples are one program. The comment after each `console.log` is what it prints.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { it } from "node:test";

it("prints what the README says", () => {
  const readme = readFileSync("node_modules/cagewise/README.md", "utf8");
  const input = [...readme.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code).join("\n");
  const promised = [...input.matchAll(/console\.log\(.*; \/\/ (.*\n)/g)].map(([, line]) => line);
  const printed = execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
  assert.ok(promised.length > 5);
  assert.equal(printed, promised.join(""));
});
