export type Language = "en" | "ru";

const [prefix = "", embedPrefix = "", russianPrefix] = /^(\/embed)?(\/ru)?(?=\/|$)/.exec(location.pathname) ?? [];

/** The language of the address. It is constant, because changing it loads the page anew. */
export const language: Language = russianPrefix ? "ru" : "en";

/** Whether the page is under /embed, where it has no header or footer. */
export const embedded = embedPrefix !== "";

/** The address of a page of the site: `href("/wordle")` is `/ru/wordle` in Russian. */
export function href(path: string, inLanguage: Language = language): string {
  const start = embedPrefix + (inLanguage === "ru" ? "/ru" : "");
  return start + (start ? path.replace(/^\/(?=$|[?#])/, "") : path);
}

/** The reverse of `href`. */
export function withoutPrefix(address: string): string {
  return `/${address.slice(prefix.length).replace(/^\/+/, "")}`;
}

/** Picks the text for the page's language. The Russian must have every key of the English, with the same type. */
export function messages<Text extends object>(en: Text, ru: NoInfer<Text>): Text {
  return language === "ru" ? ru : en;
}
