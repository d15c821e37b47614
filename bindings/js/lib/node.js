// The package as Node imports it: ready at once.

import { readFileSync } from "node:fs";
import { start } from "./engine.js";

start(readFileSync(new URL("./wasm_bg.wasm", import.meta.url)));

export * from "./index.js";
