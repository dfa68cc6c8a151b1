import { defineConfig } from "vite";
import { languages } from "./plugins/languages.ts";
import { openApi } from "./plugins/openapi.ts";
import { pictures } from "./plugins/pictures.ts";
import { languageManifests, pwa } from "./plugins/pwa.ts";
import { PATH_PREFIXES } from "./src/i18n/languages.ts";

const api = process.env.API_URL ?? "http://127.0.0.1:3000";

export default defineConfig({
  plugins: [languages(), openApi(), pictures(), languageManifests(), pwa()],
  // An inlined asset is a data: URL, which the content security policy refuses.
  build: {
    assetsInlineLimit: 0,
    // Minifying drops the notices that the bundled libraries' licences ask for.
    license: { fileName: "licenses.txt" },
    modulePreload: { polyfill: false },
    // Every page in every language needs these. One file compresses better, and is fetched beside the entry script.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "vendor", test: /node_modules.(preact|preact-iso|openapi-fetch)\b|pwa-register|preload-helper/ },
          ],
        },
      },
    },
  },
  server: {
    host: "127.0.0.1",
    proxy: Object.fromEntries(["", ...PATH_PREFIXES].map((prefix) => [`${prefix}/api`, api])),
  },
});
