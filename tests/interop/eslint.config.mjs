import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["tests/programs/"] },
  js.configs.recommended,
  { files: ["crates/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
