/** Long enough for any browser to have started saving the file. */
const KEEP_MS = 60_000;

/** Saves a file that the page has fetched or made. */
export function download(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
