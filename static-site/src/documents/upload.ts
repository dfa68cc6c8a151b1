import { ApiError, playerToken, type Schemas } from "../api";

/** Stores a document. It uses XMLHttpRequest, because `fetch` cannot tell what share of a body has been sent. */
export async function upload(
  document: Schemas["NewDocument"],
  onProgress: (share: number) => void,
): Promise<Schemas["DocumentSummary"]> {
  const json = JSON.stringify(document);
  const request = new XMLHttpRequest();
  request.open("POST", "/api/documents");
  request.setRequestHeader("Authorization", `Bearer ${await playerToken()}`);
  request.setRequestHeader("Content-Type", "application/json");
  request.setRequestHeader("Idempotency-Key", keyOf(json));
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  await new Promise((finished) => {
    request.onloadend = finished;
    request.send(json);
  });
  if (request.status === 0) throw ApiError.noReply();
  const response = new Response(request.responseText, { status: request.status });
  if (!response.ok) throw await ApiError.of(response);
  return response.json();
}

/**
 * The key comes from the content, so a file that is retried, or chosen again, is stored once. It is two multiplicative
 * hashes, because `crypto.subtle` is missing on plain HTTP. The server refuses a collision.
 */
function keyOf(json: string): string {
  let [first, second] = [1, 1];
  for (let index = 0; index < json.length; index++) {
    first = Math.imul(first ^ json.charCodeAt(index), 0x01000193);
    second = Math.imul(second ^ json.charCodeAt(index), 0x5bd1e995) ^ (second >>> 15);
  }
  return ["document", json.length, first >>> 0, second >>> 0].join("-");
}
