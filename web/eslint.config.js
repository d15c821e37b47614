import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", { property: "innerHTML" }],
    },
  },
  { files: ["page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["static/**/*.js"], languageOptions: { globals: globals.worker } },
  { files: ["*.js", "tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
