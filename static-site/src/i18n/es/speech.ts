import type { t as english } from "../en/speech";

export const t: typeof english = {
  noVoice: (language) => `Este dispositivo no tiene voz en ${language}, así que no se lee nada en voz alta.`,
  readClue: "Leer en voz alta",
  readClueIn: (language) => `Leer en ${language}`,
  hearAgain: "Oír otra vez",
};
