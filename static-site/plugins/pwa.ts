import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { ANY_PREFIX, LANGUAGE_TAGS, LANGUAGES, manifestFile } from "../src/i18n/languages.ts";

const DARK_TEAL = "#06262b";
const FONT_SUBSETS = new Set(Object.values(LANGUAGES).map(({ fontSubset }) => fontSubset));

const MANIFEST = {
  name: "Wordyard",
  short_name: "Wordyard",
  description: "Word games, a Wordle solver, and puzzles made from your own word list.",
  theme_color: DARK_TEAL,
  background_color: DARK_TEAL,
  icons: [
    { src: "/icon.svg", sizes: "any", type: "image/svg+xml" },
    { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "/icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

/** A manifest for each language but the default, whose own comes from `pwa`. */
export function languageManifests(): Plugin {
  return {
    name: "language-manifests",
    generateBundle() {
      for (const lang of LANGUAGE_TAGS.filter((tag) => LANGUAGES[tag].pathPrefix)) {
        const start = { lang, start_url: LANGUAGES[lang].pathPrefix, scope: "/", display: "standalone" };
        // The description is English.
        const source = JSON.stringify({ ...MANIFEST, ...start, description: undefined });
        this.emitFile({ type: "asset", fileName: manifestFile(lang), source });
      }
    },
  };
}

/** The manifest, and a service worker that keeps every page of one release. It never answers for the API. */
export function pwa() {
  return VitePWA({
    // A new release waits until the player accepts it or leaves, so an open page never mixes two releases' files.
    registerType: "prompt",
    injectRegister: false,
    includeManifestIcons: false,
    manifest: MANIFEST,
    workbox: {
      globPatterns: [
        "**/*.{html,js,css,svg,json}",
        "manifest.*.webmanifest",
        ...[...FONT_SUBSETS].map((subset) => `assets/*-${subset}-wght-*.woff2`),
      ],
      globIgnores: ["pictures/*"],
      // A cached index.html keeps its headers, which forbid framing, so /embed always goes to the server.
      navigateFallbackDenylist: [new RegExp(`^${ANY_PREFIX}?/api/`), /^\/embed\//, /^[^?]*\./],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}
