import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["bindings/out"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
  { files: ["tests/*"], languageOptions: { globals: globals.node } },
];
