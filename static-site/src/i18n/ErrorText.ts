import type { components } from "../api/schema";

/** The codes that docs/api/errors.yaml lists. */
export type KnownErrorCode = components["schemas"]["KnownErrorCode"];

export interface ErrorText {
  byCode: Partial<Record<KnownErrorCode, string>>;
  /** For any other code, such as one from a newer server. The server's sentence is English. */
  fallback(serverSentence: string): string;
}

/** A language other than the server's has a sentence for every known code. */
export interface TranslatedErrorText extends ErrorText {
  byCode: Record<KnownErrorCode, string>;
}
