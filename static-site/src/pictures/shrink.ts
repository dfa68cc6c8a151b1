import { t } from "#text/pictures";
import { ApiError } from "../api";

/** As the server keeps it. */
const LONGEST_SIDE = 320;

/** Any picture that the browser can open, upright and small, as a PNG in a data URL. */
export async function shrink(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new ApiError(422, "not_a_picture", t.notAPicture);
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  const pen = canvas.getContext("2d");
  if (pen) pen.imageSmoothingQuality = "high";
  pen?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL();
}
