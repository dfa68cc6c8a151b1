export { embedded, href, language, withoutPrefix } from "./address";
export { capitalized, formatDate, formatDuration, formatNumber, formatPercent, languageName } from "./format";
export { ANY_PREFIX, alphabetOf, LANGUAGE_TAGS, LANGUAGES, type Language } from "./languages";
