import { t } from "#text/browserErrors";
import { ApiError } from "../api/ApiError";

const byCode: Partial<Record<ApiError["code"], string>> = t.byCode;

/** A sentence for the player about anything that was thrown. */
export function describeError(error: unknown): string {
  return (error instanceof ApiError && (byCode[error.code] ?? error.message)) || t.unknown;
}
