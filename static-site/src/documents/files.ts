import { ApiError } from "../api";

const LARGEST_FILE_BYTES = 4 * 1024 * 1024;
const LONGEST_TITLE = 100;

/** A file as the API takes it. One that is too large is refused here, before it travels. */
export async function contentOf(file: File): Promise<{ fileName: string; contentBase64: string }> {
  if (file.size > LARGEST_FILE_BYTES) throw new ApiError(413, "file_too_large");
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new ApiError(422, "file_unreadable"));
    reader.readAsDataURL(file);
  });
  return { fileName: file.name, contentBase64: String(reader.result).split("base64,")[1] ?? "" };
}

/** What a list or a document made from this file is called: its name without the extension. */
export function titleOf({ name }: File): string {
  return [...(name.replace(/\.\w+$/, "").trim() || name)].slice(0, LONGEST_TITLE).join("");
}
