import type { t as english } from "../en/keepCode";

export const t: typeof english = {
  heading: "Guarda tu código.",
  why: "Solo este navegador sabe que esto es tuyo, y puede olvidarlo tras una semana sin visitas. Con el código lo recuperas.",
  download: "Descargar mi código",
  print: "Imprimir mi código",
  sheetHeading: "Tu código de Wordyard",
  howToUse: (address) => `Escríbelo en ${address} o abre este enlace:`,
  secret: "Quien tenga este código puede ver y borrar todo lo tuyo.",
};
