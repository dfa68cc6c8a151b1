// The build imports this file too, so it must not touch the browser.
import * as shipped from "./shipped.ts";

export type Language = keyof typeof shipped;

export const LANGUAGES = shipped;

export const LANGUAGE_TAGS = Object.keys(shipped) as Language[];

/** The path prefixes of all languages but the default, which has none. */
export const PATH_PREFIXES = LANGUAGE_TAGS.map((tag) => LANGUAGES[tag].pathPrefix).filter(Boolean);

/** The source of a regular expression that matches any one of those prefixes. */
export const ANY_PREFIX = `(?:${PATH_PREFIXES.join("|")})`;

/** The manifest that a language's pages link to, so that an app installed from them starts in that language. */
export function manifestFile(language: Language): string {
  return LANGUAGES[language].pathPrefix ? `manifest.${language}.webmanifest` : "manifest.webmanifest";
}

/** The letters of a language's keyboard, in upper case. */
export function alphabetOf(language: Language): string[] {
  return [...LANGUAGES[language].keyboard.join("")];
}
