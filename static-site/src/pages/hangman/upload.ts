import { ApiError, playerToken, type Schemas } from "../../api";

const LARGEST_FILE_BYTES = 4 * 1024 * 1024;

/** A file as the API takes it. One that is too large is refused here, before it travels. */
export async function contentOf(file: File): Promise<Schemas["Upload"]> {
  if (file.size > LARGEST_FILE_BYTES) throw new ApiError(413, "file_too_large", "A file may be at most 4 MB.");
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
  return { fileName: file.name, contentBase64: String(reader.result).split("base64,")[1] ?? "" };
}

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
