export { ApiError, isRefusal } from "./ApiError";
export { api, at, body, type Schemas } from "./client";
export { type Action, type Load, useAction, useLoad, useSubmit } from "./hooks";
export { forgetToken, playerToken, savedToken, saveToken } from "./player";
export { serverNow } from "./transport";
