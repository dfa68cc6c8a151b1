/** A request that did not succeed. The status is 0 when no reply came. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message = "",
  ) {
    super(message);
  }

  static async of(response: Response): Promise<ApiError> {
    // A proxy's error page is not JSON.
    const body: { code?: string; error?: string } | null = await response.json().catch(() => null);
    return new ApiError(response.status, body?.code ?? "unreachable", body?.error);
  }

  static noReply(): ApiError {
    return new ApiError(0, navigator.onLine ? "unreachable" : "offline");
  }
}

/** Whether the server turned the request down, so that sending it again cannot help. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 429;
}
