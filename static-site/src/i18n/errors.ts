import { ApiError } from "../api/ApiError";
import { language, messages } from "./language";
import { sharedErrors, type Translations } from "./sharedErrors";

const byCode = { ...sharedErrors };

const t = messages({ unknown: "Something went wrong." }, { unknown: "Что-то пошло не так." });

/** Adds the error codes that only one page's routes give. Call it beside the page's messages. */
export function translateErrors(translations: Translations): void {
  Object.assign(byCode, translations);
}

/** A sentence for the player about anything that was thrown. */
export function errorText(error: unknown): string {
  if (!(error instanceof ApiError)) return t.unknown;
  return byCode[error.code]?.[language] ?? ((language === "en" && error.message) || t.unknown);
}
