import type { t as english } from "../../en/pages/home";

export const t: typeof english = {
  before: "Ven a",
  tiles: "jugar",
  after: "con palabras",
  lead: "Seis juegos, un asistente de Wordle que encuentra la mejor jugada y pasatiempos con tu propia lista.",
  games: "Juegos",
  study: "Estudiar",
  teach: "Enseñar",
};
