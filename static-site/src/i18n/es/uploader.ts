import type { t as english } from "../en/uploader";

export const t: typeof english = {
  dropFile: "Suelta aquí un capítulo o elige un archivo",
  fileKinds: "PDF, Word, HTML, Markdown o texto, hasta 4 MB",
  uploading: (name) => `Subiendo ${name}`,
  reading: (name) => `Leyendo ${name}`,
  pasteInstead: "O pega un texto",
  text: "Texto",
  addText: "Añadir el texto",
  course: "Curso de los documentos nuevos (opcional)",
};
