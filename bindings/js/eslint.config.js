import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "lib/wasm.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["lib/*.js"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["example/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["*.js", "tests/*.js"], languageOptions: { globals: globals.node } },
];
