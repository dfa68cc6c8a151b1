import createClient from "openapi-fetch";
import { ANY_PREFIX } from "../i18n/languages";
import { ApiError } from "./ApiError";
import { forgetToken, playerToken, savedToken } from "./player";
import type { components, paths } from "./schema";
import { sendRequest } from "./transport";

export type Schemas = components["schemas"];

/** Routes that know no player. Visiting them makes no token. */
const ANONYMOUS = new RegExp(
  `^${ANY_PREFIX}?/api/(categories|daily|solver|puzzles|lists/parse|lists/lines|classes/sign-in|shared-lists|players$)`,
);

/** The API, typed from docs/openapi.yaml. A call that fails throws an `ApiError`. */
export const api = createClient<paths>({ fetch: sendAsPlayer });

/** The body of a reply: `await body(api.GET("/api/categories"))`. */
export async function body<Body>(call: Promise<{ data?: Body }>): Promise<Body> {
  return (await call).data as Body;
}

/** The parameters of a route that ends in, or goes through, `{id}`. */
export const at = (id: string) => ({ params: { path: { id } } });

async function sendAsPlayer(request: Request): Promise<Response> {
  if (request.headers.has("Authorization") || ANONYMOUS.test(new URL(request.url).pathname))
    return sendRequest(request);

  const token = await playerToken();
  try {
    return await sendRequest(signed(request, token));
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    // The server does not know this token: its player was deleted, perhaps from another device.
    if (savedToken() === token) forgetToken();
    return sendRequest(signed(request, await playerToken()));
  }
}

function signed(request: Request, token: string): Request {
  const copy = request.clone();
  copy.headers.set("Authorization", `Bearer ${token}`);
  return copy;
}
