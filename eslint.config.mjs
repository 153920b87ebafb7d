import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "fuzz", ".fuzz"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, ignores: ["katas/**", "src/**", "templates/**"] },
  // A kata runs in QuickJS, with the language's own globals and what bunkai lends it.
  { languageOptions: { globals: { bunkai: "readonly" } }, files: ["katas/**", "src/**"] },
  { languageOptions: { globals: globals.browser }, files: ["templates/**", "tests/browser/**"] },
];
