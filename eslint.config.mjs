import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // tsc checks the page's names, against platforms/web/miniquad.d.ts.
  { files: ["platforms/web/*.js"], languageOptions: { sourceType: "script" }, rules: { "no-undef": "off", "no-global-assign": "off" } },
  { files: ["tests/browser/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
