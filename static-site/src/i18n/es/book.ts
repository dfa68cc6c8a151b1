import type { t as english } from "../en/book";
import { counted } from "./plurals";

export const t: typeof english = {
  lead: "Hasta 100 pasatiempos distintos en un PDF, con portada, páginas numeradas, margen para encuadernar y las soluciones al final.",
  untitled: "Libro de pasatiempos",
  lists: "Tus listas",
  noLists: "Guarda una lista y aparecerá aquí.",
  categories: "Categorías",
  chooseSource: "Marca al menos una lista o categoría.",
  kind: "Tipo de pasatiempo",
  wordSearches: "Sopas de letras",
  crosswords: "Crucigramas",
  both: "Ambos",
  count: "Número de pasatiempos",
  wordsEach: "Palabras en cada uno",
  inches: (size) => `${size} pulg.`,
  alike: (count) => `Algunos pasatiempos son iguales: hay ${counted(count, "diseño", "diseños distintos")}.`,
};
