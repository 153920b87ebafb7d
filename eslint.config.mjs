import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "fuzz/target"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, ignores: ["templates/**"] },
  { languageOptions: { globals: globals.browser }, files: ["templates/**", "tests/browser/**"] },
];
