import type { t as english } from "../../en/pages/makeImport";
import { counted } from "../plurals";

const words = (count: number) => counted(count, "palabra", "palabras");
const lists = (count: number) => counted(count, "lista", "listas");

export const t: typeof english = {
  remarks: (count) => `${counted(count, "nota", "notas")} sobre la lectura`,
  findTerms: "¿No es una lista? Buscar sus términos clave",
  termsFound: {
    builtin: "Es un texto corrido, así que se extrajeron sus términos clave. Revisa las pistas antes de imprimir.",
    model:
      "Es un texto corrido, así que un modelo de lenguaje extrajo sus términos clave. Revisa las pistas antes de imprimir.",
  },
  note: {
    title_skipped: (text, row) => `Se omitió el título de la línea ${row}: «${text}».`,
    header_skipped: (text, row) => `Se omitieron los nombres de columna de la línea ${row}: «${text}».`,
    blank_skipped: () => "Se omitieron las líneas en blanco.",
    no_term: (text, row) => `Se omitió la línea ${row}, que no tiene palabra: «${text}».`,
    line_joined: (text, row) => `La línea ${row} se unió a la pista anterior: «${text}».`,
    repeat_skipped: (text, row) => `Se omitió la línea ${row}, que repite «${text}».`,
    columns_ignored: (text) => `Se omitieron algunas columnas, como la de «${text}». Abajo puedes elegir otras.`,
    columns_swapped: () => "Las palabras se tomaron de la segunda columna, que es mucho más corta.",
    read_across: () => "Las palabras se tomaron de la primera fila, y sus pistas de la segunda.",
    asides_skipped: (text) => `Se omitieron ejemplos y otros comentarios, como «${text}».`,
    annotations_dropped: (text) => `Se quitaron las categorías gramaticales y las pronunciaciones, como en «${text}».`,
    sheet_chosen: (text) => `Solo se leyó la hoja «${text}».`,
    encoding_guessed: (text) =>
      `La codificación del archivo parece ser ${text}. Si las letras se ven mal, elige abajo la línea que se lee bien.`,
    no_separator: (text) =>
      `Puede que muchas filas, como «${text}», estén mal divididas: las palabras aún tienen signos, paréntesis, espacios o dos alfabetos, o las palabras o las pistas empiezan igual. Si es así, elige o escribe abajo el separador.`,
    split_at_space: () =>
      "La primera palabra de cada línea se tomó como respuesta. Si no es así, elige abajo otro separador.",
    words_or_pairs: (text) =>
      `«${text}» se leyó como una palabra y su pista. Si son dos palabras, indícalo en «Separador».`,
    words_or_columns: (text) =>
      `«${text}» se leyó como palabras sueltas. Si es una palabra con su pista, elige abajo su separador.`,
  },

  asList: "Es una lista: leerla línea por línea",
  addAlone: "Para cambiar cómo se lee, añade este archivo por separado.",
  splitAlone: "Tiene más de 500 palabras. Añádelo por separado para dividirlo o tomar una parte.",
  noCluesFound: "Se leyó como palabras sin pistas. Cambiarlo",
  howRead: "Columnas, separador y otras opciones",
  firstRows: "Las primeras filas, tal como se dividieron",
  wordColumn: "Las palabras están en",
  clueColumn: "Las pistas están en",
  column: (number) => `Columna ${number}`,
  noColumn: "Ninguna columna",
  role: { term: "Palabra", definition: "Pista" },
  swap: "Intercambiar palabras y pistas",
  header: "La primera fila da nombre a las columnas",
  sheet: "Hoja",
  separator: "Separador",
  typedSeparator: "O escribe lo que separa la palabra de la pista",
  splitThere: "Dividir ahí",
  automatic: "Automático",
  separators: {
    tab: "Tabulador",
    semicolon: "Punto y coma ;",
    bar: "Barra vertical |",
    comma: "Coma ,",
    equals: "Signo igual o flecha",
    dash: "Raya –",
    colon: "Dos puntos :",
    hash: "Almohadilla # o virgulilla ~",
    dots: "Una fila de puntos",
    spaces: "Varios espacios",
    bold: "La palabra está en negrita",
    brackets: "La pista va entre paréntesis",
    space: "El primer espacio",
    hyphen: "Guion -",
    slash: "Barra /",
    line: "La pista está en la línea siguiente",
    none: "Ninguno: una palabra por línea",
    words: "Ninguno: todo son palabras",
  },
  encoding: "¿Qué línea se lee bien?",
  tooLong: (total, first, last) =>
    `Hay ${words(total)}, y en una lista caben 500 como máximo. En la tabla están de la ${first} a la ${last}.`,
  from: "Desde el número",
  to: "Hasta el número",
  takeRange: "Usar este tramo",
  listSize: "Palabras por lista",
  split: (count) => `Guardar todo en ${lists(count)}`,
  splitDone: (count) => `Se guardaron ${lists(count)}. Están abajo, con tus listas guardadas.`,
  splitLeftOut: (terms) => `Se omitieron porque la palabra o su pista es demasiado larga: ${terms}`,
};
