import type { t as english } from "../../en/pages/make";
import { counted } from "../plurals";

const words = (count: number) => counted(count, "palabra", "palabras");

export const t: typeof english = {
  lead: "Trae las palabras de la semana o un capítulo entero. Llévate una sopa de letras y un crucigrama, con sus soluciones, para imprimir o jugar.",
  pasteLabel: "Tus palabras o tu texto",
  pasteHint:
    "Las pistas son opcionales. También puedes soltar un archivo en esta página: Excel, CSV, Word, PDF, un crucigrama .puz o .ipuz, o una exportación de Quizlet, Anki o Moodle.",
  pastePlaceholder:
    "Por ejemplo:\ncometa - Visitante helado con cola\nórbita - Camino alrededor de una estrella\nVía Láctea - Nuestra galaxia",
  useText: "Usar estas palabras",
  chooseFile: "Elegir un archivo",
  tryExample: "Probar un ejemplo",
  exampleName: "El espacio",
  example: `cometa - Visitante helado de cola brillante
órbita - Camino de un planeta alrededor de su estrella
Vía Láctea - Nuestra galaxia
cráter - Hoyo que deja un impacto
eclipse - Cuando un astro tapa la luz de otro
Saturno - El planeta de los anillos más brillantes
gravedad - Te mantiene con los pies en el suelo
telescopio - Acerca lo que está muy lejos
meteoro - Una estrella fugaz
astronauta - Viaja más allá del cielo`,
  reading: "Leyendo…",
  dropHere: "Suelta el archivo para leerlo",
  added: (count) => `Añadiste ${words(count)}.`,
  alreadyListed: (count) => `La lista ya tenía ${words(count)} de las nuevas.`,
  addMore: "Añadir palabras",
  newList: "Nueva lista",
  unsavedTitle: "¿Descartar esta lista?",
  unsavedWarning: "Tiene cambios sin guardar.",
  discard: "Descartar",
  yourList: "Tu lista",
  listName: "Nombre de la lista",
  untitled: "Mis palabras",
  untitledOn: (date) => `Mis palabras, ${date}`,
  words,
  toCheck: (count) => `${count} por revisar`,
  toPreview: "Ver e imprimir",
  numberSign: "N.º",
  column: { term: "Palabra", definition: "Pista" },
  cell: (column, row) => `${column} ${row}`,
  addRow: "Añadir una fila",
  removeRow: (row) => `Quitar la fila ${row}`,
  removed: (term) => `Se quitó ${term || "la fila"}.`,
  problem: {
    noTerm: "Falta la palabra.",
    longTerm: "Tiene más de 40 letras.",
    longClue: "Tiene más de 500 caracteres.",
    beyondLimit: "Una lista admite 500 palabras como máximo.",
    repeated: (row) => `Igual que la fila ${row}. Aparecerá una sola vez.`,
    noClue: "El crucigrama necesita una pista aquí.",
    giveaway: "La pista delata la palabra.",
  },
  unplaced: {
    too_short: "Queda fuera: necesita al menos dos letras.",
    too_long: "Queda fuera: es más larga que la cuadrícula.",
    no_room: "Queda fuera: no cabe en esta cuadrícula.",
  },
  mendFirst: "Primero corrige o quita la fila marcada.",
  save: "Guardar",
  saved: "Guardada",
  listSaved: "Lista guardada.",
  refreshed: "Esta lista se cambió en otro lugar. Esta es la versión más reciente.",
  conflictTitle: "Esta lista se cambió en otro lugar",
  conflictHelp:
    "Se guardó en otra pestaña o en otro dispositivo después de abrirla aquí. Las dos opciones conservan todos los cambios.",
  combine: "Combinar las dos",
  saveApart: "Guardar la mía como lista nueva",
  otherDrafts: "Listas sin guardar de otras pestañas",
  preview: "Vista previa",
  wordSearch: "Sopa de letras",
  crossword: "Crucigrama",
  noPreview: "Aún no hay nada que mostrar",
  noPreviewHint: "Añade una palabra a la lista.",
  gridOf: (count, width, height) => `Cuadrícula de ${width} por ${height} con ${words(count)}`,
  leftOut: (count, names) => `No hubo lugar para ${words(count)}: ${names}`,
  shuffle: "Mezclar",
  shuffled: "Mezclado.",
  showAnswers: "Mostrar las soluciones",
  diagonal: "Palabras en diagonal",
  reverse: "Palabras al revés",
  gridSize: "Tamaño de la cuadrícula",
  automatic: "Automático",
  print: "Imprimir",
  play: "Jugar con esta lista",
  playHint: "Antes se guarda la lista. Con un enlace, toda la clase juega lo mismo y tú ves los resultados.",
  partOfList: (most) =>
    `Una partida toma algunas de estas palabras. Para jugar la vista previa, deja ${most} como máximo.`,
  challenge: "Enlace para una clase",
  savedLists: "Tus listas guardadas",
  noLists: "Aún no hay listas guardadas",
  noListsHint: "Las listas que guardes aparecerán aquí y en el menú de palabras de cada juego.",
  yourDocuments: "Crear una lista a partir de un documento",
  delete: "Eliminar",
  deleteNamed: (name) => `Eliminar «${name}»`,
  deleteWarning: "No se puede deshacer. Las partidas ya creadas con la lista continúan.",
  deleted: (name) => `Se eliminó «${name}».`,
};
