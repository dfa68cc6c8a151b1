import type { t as english } from "../en/uploads";

export const t: typeof english = {
  dropFile: "Suelta aquí un capítulo o elige un archivo",
  fileKinds: "PDF, Word, HTML, Markdown o texto, hasta 4 MB",
  uploading: (name) => `Subiendo ${name}`,
  reading: (name) => `Leyendo ${name}`,
  added: (name) => `Se añadió y se eligió ${name}.`,
  pasteInstead: "O pega un texto",
  text: "Texto",
  pastedName: (moment) => `Apuntes, ${moment}`,
  addText: "Añadir el texto",
  course: "Curso de los documentos nuevos (opcional)",
};
