import { ANY_PREFIX, LANGUAGE_TAGS, LANGUAGES, type Language } from "./languages";

const [prefix = "", embedPrefix = "", languagePrefix = ""] =
  new RegExp(`^(/embed)?(${ANY_PREFIX})?(?=/|$)`).exec(location.pathname) ?? [];

/** The language of the address. It is constant, because changing it loads the page anew. */
export const language = LANGUAGE_TAGS.find((tag) => LANGUAGES[tag].pathPrefix === languagePrefix) as Language;

/** Whether the page is under /embed, where it has no header or footer. */
export const embedded = embedPrefix !== "";

/** The address of a page of the site: `href("/wordle")` is `/ru/wordle` in Russian. */
export function href(path: string, inLanguage: Language = language): string {
  const start = embedPrefix + LANGUAGES[inLanguage].pathPrefix;
  return start + (start ? path.replace(/^\/(?=$|[?#])/, "") : path);
}

/** The reverse of `href`. */
export function withoutPrefix(address: string): string {
  return `/${address.slice(prefix.length).replace(/^\/+/, "")}`;
}
