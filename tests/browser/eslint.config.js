// `run` calls ESLint from the project's root, so the paths here start there.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 120],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "A user's text must stay text: make elements with dom.js.",
        })),
      ],
    },
  },
  { files: ["src/web/worker/*.js"], languageOptions: { sourceType: "script", globals: { wasm_bindgen: "readonly" } } },
  { files: ["tests/browser/**/*.js", "src/web/assemble.mjs"], languageOptions: { globals: globals.node } },
];
