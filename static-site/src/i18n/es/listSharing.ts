import type { t as english } from "../en/listSharing";

export const t: typeof english = {
  share: "Compartir la lista",
  duplicate: "Duplicar",
  download: "Descargar CSV",
  copyOf: (name) => `Copia de ${name}`,
  duplicated: "Ahora es una copia. Guárdala para conservarla.",
  help: "Quien tenga el enlace puede jugar, imprimir y copiar esta lista, pero no cambiarla.",
  link: "Enlace a la lista",
  getLink: "Obtener el enlace",
  withdraw: "Retirar el enlace",
  terms: "Término",
  clues: "Definición",
  separator: ";",
};
