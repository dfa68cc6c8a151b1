import type { t as english } from "../en/browserErrors";

export const t: typeof english = {
  unknown: "Algo salió mal.",
  byCode: {
    offline: "No hay conexión. Para esto hace falta internet.",
    unreachable: "El servidor no respondió.",
    busy: "El servidor está ocupado. Inténtalo en un minuto.",
    other_game: "Este enlace lleva a otro tipo de juego.",
    file_too_large: "El archivo ocupa más de 4 MB.",
    file_unreadable: "El navegador no pudo abrir ese archivo.",
  },
};
