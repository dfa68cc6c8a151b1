// Lists each language's text files as a type, so that i18n/completeness.ts can compare them and nobody keeps an index.
import { readdirSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const I18N = fileURLToPath(new URL("../src/i18n", import.meta.url));

/** @param {string} language */
function catalogueType(language) {
  const areas = readdirSync(join(I18N, language), { recursive: true, encoding: "utf8" })
    // Each language has its own number of plural forms.
    .filter((file) => file.endsWith(".ts") && file !== "plurals.ts")
    .map((file) => file.slice(0, -".ts".length).replaceAll(sep, "/"));
  return `"${language}": {\n${areas.map((area) => `  "${area}": typeof import("./${language}/${area}");\n`).join("")}};\n`;
}

const folders = readdirSync(I18N, { withFileTypes: true }).filter((entry) => entry.isDirectory());
const members = folders.map(({ name }) => catalogueType(name)).join("");
writeFileSync(join(I18N, "catalogues.d.ts"), `export interface Catalogues {\n${members}}\n`);
