export { errorText, translateErrors } from "./errors";
export { capitalized, countEn, countRu, formatDate, formatDuration, formatNumber, pluralRu } from "./format";
export { embedded, href, type Language, language, messages } from "./language";
