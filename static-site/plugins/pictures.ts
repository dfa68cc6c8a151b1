import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Copies the library's pictures from OpenMoji, under ids that say nothing of what they show. */
export function pictures(): Plugin {
  return {
    name: "pictures",
    generateBundle() {
      for (const line of readFileSync(new URL("../pictures.txt", import.meta.url), "utf8")
        .trim()
        .split("\n")) {
        const [id, hexcode] = line.split(" ");
        const source = readFileSync(new URL(`../../node_modules/openmoji/color/svg/${hexcode}.svg`, import.meta.url));
        this.emitFile({ type: "asset", fileName: `pictures/${id}.svg`, source });
      }
    },
  };
}
