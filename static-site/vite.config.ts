import { defineConfig } from "vite";
import { openApi } from "./plugins/openapi.ts";
import { pwa } from "./plugins/pwa.ts";

const api = process.env.API_URL ?? "http://127.0.0.1:3000";

export default defineConfig({
  plugins: [openApi(), pwa()],
  // An inlined asset is a data: URL, which the content security policy refuses.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  server: { host: "127.0.0.1", proxy: { "/api": api, "/ru/api": api } },
});
