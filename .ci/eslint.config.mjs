// From the top folder: .ci/node_modules/.bin/eslint --config .ci/eslint.config.mjs

import js from "@eslint/js";
import globals from "globals";

const WORKER = "pikprint/web/static/worker.js";
const SERVICE_WORKER = "pikprint/web/static/service-worker.js";

export default [
  { ignores: [".venv/", "build/", "dist/", "output/", "**/vendor/"] },
  js.configs.recommended,
  { files: ["**/*.js"], ignores: [WORKER, SERVICE_WORKER], languageOptions: { globals: globals.browser } },
  { files: [WORKER], languageOptions: { globals: globals.worker } },
  { files: [SERVICE_WORKER], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
