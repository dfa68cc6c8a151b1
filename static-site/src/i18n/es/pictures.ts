import type { t as english } from "../en/pictures";

export const t: typeof english = {
  title: "Imágenes",
  help: (language) => `Se buscan por su nombre en ${language}. Pulsa una palabra para cambiar su imagen.`,
  accept: "Usar estas imágenes",
  credit: "Las imágenes de la biblioteca son de OpenMoji, con licencia CC BY-SA 4.0.",
  pictureFor: (word) => `Imagen para ${word}`,
  searchFor: "Buscar en la biblioteca",
  search: "Buscar",
  noneFound: "No se encontró ninguna. Prueba otra palabra o añade la tuya.",
  found: (number) => `Imagen ${number}`,
  own: (number) => `Tu imagen ${number}`,
  addOwn: "Añadir una imagen propia",
  addOwnHint: "Se reduce a 320 píxeles y puedes guardar 300. La verá quien juegue con la lista.",
  none: "Sin imagen",
  delete: "Borrar",
  deleteTitle: "¿Borrar esta imagen?",
  deleteHelp: "Desaparecerá de todas las listas y partidas que la usen.",
  notAPicture: "Ese archivo no es una imagen o está dañado.",
};
