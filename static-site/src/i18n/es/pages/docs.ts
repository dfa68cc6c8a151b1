import type { t as english } from "../../en/pages/docs";

export const t: typeof english = {
  lead: "Todo lo que hace este sitio se puede hacer por HTTP. Las descripciones están en inglés.",
  download: "Documento OpenAPI 3.1",
  topics: "Temas",
  topic: (tag) => tag,
  quickStart: "Juega una partida con curl",
  steps: {
    newPlayer: "Crea un jugador y guarda en `TOKEN` el token de la respuesta.",
    newGame: "Empieza una sopa de letras y guarda su id en `ID`.",
    guess: "Prueba una palabra de su lista.",
    resign: "Encuentra las demás, o ríndete y mira dónde estaban.",
  },
  basics: "Convenciones",
  token: { required: "Requiere token", optional: "Token opcional", none: "Sin token" },
  parameters: "Parámetros",
  request: "Solicitud",
  reply: "Respuesta",
  example: "Ejemplo",
  required: "obligatorio",
  fields: "Campos",
  variant: (number) => `Forma ${number}`,
  copy: "Copiar",
  copied: "Copiado.",
};
