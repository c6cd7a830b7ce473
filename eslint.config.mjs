import { readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

// The scripts that are older than the checks. One list serves both the linter and `tsc`.
const unchecked = JSON.parse(
  readFileSync(new URL("tsconfig.unchecked.json", import.meta.url), "utf8"),
).files;

export default [
  // Virtual environments and stored samples hold scripts too.
  { ignores: ["*", "!lifitutor/", "!tools/", "!eslint.config.mjs", "!tests/", "tests/*", "!tests/types/"] },
  { ignores: ["**/*.bundle.js", ...unchecked] },
  js.configs.recommended,
  { files: ["lifitutor/**"], languageOptions: { globals: globals.browser } },
  { files: ["tools/**", "eslint.config.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
];
