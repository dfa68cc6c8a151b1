// The shipped languages, one line each. The name is the language's BCP 47 tag, and also its folder.
export { language as en } from "./en/language.ts";
export { language as es } from "./es/language.ts";
export { language as ru } from "./ru/language.ts";
