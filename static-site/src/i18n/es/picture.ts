import type { t as english } from "../en/picture";

export const t: typeof english = {
  picture: "Imagen de pista",
  missing: "(Sin imagen)",
  add: "Añadir imágenes",
  change: "Cambiar las imágenes",
};
