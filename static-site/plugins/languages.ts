import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";
import { LANGUAGE_TAGS, LANGUAGES } from "../src/i18n/languages.ts";

const SOURCE = normalizePath(fileURLToPath(new URL("../src/", import.meta.url)));
const APPS = "virtual:apps";
const TEXT = "#text/";

/** What main.tsx imports before it has chosen an app. These have no text, so one copy serves every language. */
const SHARED = ["storage.ts", "app/theme.ts", "i18n/address.ts", "i18n/languages.ts"].map((file) => SOURCE + file);

/**
 * Compiles the app once for each shipped language, with `#text/AREA` meaning `src/i18n/LANGUAGE/AREA.ts`. Text is then
 * an ordinary import: it travels in the file of the code that uses it, and no page fetches another language's.
 */
export function languages(): Plugin {
  return {
    name: "languages",
    enforce: "pre",

    // A module's language is the query of its id, which it passes on to what it imports.
    async resolveId(specifier, importer) {
      if (specifier === APPS) return `\0${APPS}`;
      const [, file, language] = /^(.*)\?language=([\w-]+)$/.exec(importer ?? "") ?? [];
      if (!language) return null;
      const path = specifier.startsWith(TEXT) ? `${SOURCE}i18n/${language}/${specifier.slice(TEXT.length)}` : specifier;
      const found = await this.resolve(path, file);
      if (!found?.id.startsWith(SOURCE) || found.id.includes("?") || SHARED.includes(found.id)) return found;
      return `${found.id}?language=${language}`;
    },

    load(id) {
      if (id !== `\0${APPS}`) return null;
      const loaders = LANGUAGE_TAGS.map((tag) => `"${tag}": () => import("/src/app/App.tsx?language=${tag}")`);
      return `export const apps = { ${loaders.join(", ")} };`;
    },

    transformIndexHtml() {
      const children = LANGUAGE_TAGS.map((lang) => ({
        tag: "p",
        attrs: { lang },
        children: LANGUAGES[lang].needsJavaScript,
      }));
      return [{ tag: "noscript", children, injectTo: "body-prepend" }];
    },
  };
}
