import type { t as english } from "../en/print";
import { counted } from "./plurals";

export const t: typeof english = {
  title: "Título",
  copies: "Copias",
  copiesHint:
    "Todas las copias tienen las mismas palabras, colocadas de otra forma cuando es posible. Las soluciones numeradas van al final.",
  paper: "Papel",
  lowercase: "Letras minúsculas",
  showClues: "Imprimir pistas en lugar de las palabras",
  downloadPdf: "Descargar PDF",
  forApps: "Para aplicaciones de crucigramas:",
  fewLayouts: (count) => `Algunas copias son iguales: hay ${counted(count, "diseño", "diseños distintos")}.`,
  downloaded: "El archivo está en tus descargas.",
  language: "Idioma de la hoja",
  languageHint: "Para «Nombre», «Horizontales» y otros rótulos.",
  keys: "Soluciones",
  largePrint: "Letra grande",
  wordBank: "Banco de palabras",
  wordBankHint: "Muestra las respuestas entre las que elegir.",
  nameLine: "Línea para el nombre y la fecha",
  instructions: "Instrucciones",
  instructionsHint: "Una línea bajo el título. Puede quedar vacía.",
  gridAlone: "Solo la cuadrícula, para tu propia ficha:",
  svg: "Pasatiempo (SVG)",
  svgSolved: "Solución (SVG)",
  book: "Crear un libro de pasatiempos",
  lineArt: "Imágenes solo con líneas, para fotocopiar",
  unprintable: (symbols) => `Esto no se puede imprimir: ${symbols}`,
  picturesGone: (words) => `Las imágenes de estas palabras se han borrado: ${words}`,
};
