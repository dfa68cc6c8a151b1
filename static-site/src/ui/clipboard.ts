/** False where there is no clipboard: on plain HTTP, or in a frame that was not given it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
