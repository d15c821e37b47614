// `node write-types.js FILE LARGE` writes the types of puzzles and results, from the JSON Schema of a trace.
// LARGE is the type that holds a target too large for a number.

import { readFile, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";

const [file, large] = process.argv.slice(2);
const schema = JSON.parse(await readFile(new URL("../../schemas/trace.schema.json", import.meta.url), "utf8"));
const { Cage, Fact, Puzzle, Step, Suspect } = schema.$defs;

// Errors are thrown, so a result is always an answer. Its steps have their text.
delete schema.anyOf;
schema.required = ["id", "version", "verdict"];
Step.required.push("text");
const { product } = Fact.oneOf.find((claim) => claim.properties.product).properties;
Cage.properties.target = Suspect.properties.target = product.items = { tsType: `(number | ${large})` };
Puzzle.properties.meta = { tsType: "Record<string, unknown>" };

const options = { additionalProperties: false, ignoreMinAndMaxItems: true, bannerComment: "" };
await writeFile(file, await compile({ ...schema, title: "Result" }, "", options));
