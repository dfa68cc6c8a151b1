import { forget, recall, remember } from "../storage";
import { sendRequest } from "./transport";

const NAME = "token";

let creation: Promise<string> | undefined;

/** This browser's player token, if it has needed one yet. */
export function savedToken(): string | undefined {
  return recall<string>(NAME);
}

export function saveToken(token: string): void {
  remember(NAME, token);
}

export function forgetToken(): void {
  forget(NAME);
}

/** This browser's player token, made on first use. */
export async function playerToken(): Promise<string> {
  const saved = savedToken();
  if (saved) return saved;
  creation ??= createToken().finally(() => {
    creation = undefined;
  });
  return creation;
}

async function createToken(): Promise<string> {
  const response = await sendRequest(new Request("/api/players", { method: "POST" }));
  const created: { token: string } = await response.json();
  // Another tab may have made one meanwhile, and may own a game with it.
  const token = savedToken() ?? created.token;
  saveToken(token);
  return token;
}
