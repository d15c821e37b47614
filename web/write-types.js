// Writes results.d.ts, the types of puzzles and results, from the JSON Schema of a trace.

import { readFile, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";

const schema = JSON.parse(await readFile(new URL("../schemas/trace.schema.json", import.meta.url), "utf8"));
const { Cage, Puzzle, Step, Suspect } = schema.$defs;

// The page meets only answers, for it throws errors. Their steps have their text.
delete schema.anyOf;
schema.required = ["verdict"];
Step.required.push("text");
// page/json.js keeps a target as a string when it is too large for a number.
Cage.properties.target = Suspect.properties.target = { type: ["number", "string"] };
Puzzle.properties.meta = { tsType: "Record<string, unknown>" };

const options = { additionalProperties: false, ignoreMinAndMaxItems: true, bannerComment: "" };
await writeFile(new URL("results.d.ts", import.meta.url), await compile({ ...schema, title: "Result" }, "", options));
