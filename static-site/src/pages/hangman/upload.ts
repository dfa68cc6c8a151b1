import { ApiError, playerToken, type Schemas } from "../../api";

/** Stores a document. It uses XMLHttpRequest, because `fetch` cannot tell what share of a body has been sent. */
export async function upload(
  document: Schemas["NewDocument"],
  idempotencyKey: string,
  onProgress: (share: number) => void,
): Promise<Schemas["DocumentSummary"]> {
  const request = new XMLHttpRequest();
  request.open("POST", "/api/documents");
  request.setRequestHeader("Authorization", `Bearer ${await playerToken()}`);
  request.setRequestHeader("Content-Type", "application/json");
  request.setRequestHeader("Idempotency-Key", idempotencyKey);
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  await new Promise((finished) => {
    request.onloadend = finished;
    request.send(JSON.stringify(document));
  });
  if (request.status === 0) throw ApiError.noReply();
  const response = new Response(request.responseText, { status: request.status });
  if (!response.ok) throw await ApiError.of(response);
  return response.json();
}
