import type { t as browserErrors } from "#text/browserErrors";
import type { KnownErrorCode } from "../i18n/ErrorText";

type ErrorCode = KnownErrorCode | keyof typeof browserErrors.byCode;

/** A request that did not succeed. The status is 0 when no reply came. The message is in the page's language. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    /** A newer server may send a code that this type lacks. */
    readonly code: ErrorCode,
    message = "",
  ) {
    super(message);
  }

  static async of(response: Response): Promise<ApiError> {
    // A proxy's error page is not JSON.
    const body: { code?: KnownErrorCode; error?: string } | null = await response.json().catch(() => null);
    // API Gateway's own 429 has no code either.
    if (!body?.code)
      return new ApiError(response.status, [429, 503].includes(response.status) ? "busy" : "unreachable");
    return new ApiError(response.status, body.code, await translated(body.code, body.error ?? ""));
  }

  static noReply(): ApiError {
    return new ApiError(0, navigator.onLine ? "unreachable" : "offline");
  }
}

/** The translations are fetched on the first refusal, so that no page's first load carries them. */
function translated(code: KnownErrorCode, serverSentence: string): Promise<string> {
  return import("#text/errors").then(
    ({ t }) => t.byCode[code] ?? t.fallback(serverSentence),
    () => serverSentence,
  );
}

/** Whether the server turned the request down, so that sending it again cannot help. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 429;
}
