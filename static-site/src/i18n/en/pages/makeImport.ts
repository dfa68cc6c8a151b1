import { counted } from "../plurals";

const words = (count: number) => counted(count, "word", "words");

export const t = {
  remarks: (count: number) => `${counted(count, "note", "notes")} on how it was read`,
  findTerms: "Not a list? Find its key terms",
  termsFound: {
    builtin: "This is running text, so its key terms were picked out. Check the clues before you print.",
    model: "This is running text, so a language model picked out its key terms. Check the clues before you print.",
  },
  note: {
    title_skipped: (text: string, row: number) => `Skipped the title in line ${row}: “${text}”.`,
    header_skipped: (text: string, row: number) => `Skipped the column names in line ${row}: “${text}”.`,
    blank_skipped: (_text: string, _row: number) => "Skipped blank lines.",
    no_term: (text: string, row: number) => `Skipped line ${row}, which has no word: “${text}”.`,
    line_joined: (text: string, row: number) => `Added line ${row} to the clue above it: “${text}”.`,
    repeat_skipped: (text: string, row: number) => `Skipped line ${row}, which repeats “${text}”.`,
    columns_ignored: (text: string, _row: number) =>
      `Left out some columns, such as the one with “${text}”. You can choose others below.`,
    columns_swapped: (_text: string, _row: number) => "Took the words from the second column, which is much shorter.",
    read_across: (_text: string, _row: number) => "Took the words from the first row, and their clues from the second.",
    asides_skipped: (text: string, _row: number) => `Skipped examples and other asides, such as “${text}”.`,
    annotations_dropped: (text: string, _row: number) =>
      `Took parts of speech and pronunciations off the words, as in “${text}”.`,
    sheet_chosen: (text: string, _row: number) => `Read only the sheet “${text}”.`,
    encoding_guessed: (text: string, _row: number) =>
      `Guessed that the file’s encoding is ${text}. If letters look wrong, pick the line that looks right below.`,
    no_separator: (text: string, _row: number) =>
      `Many rows, such as “${text}”, may be split in the wrong place: the words still hold a sign, brackets, spaces or two alphabets, or the words or clues start alike. If so, choose or type the separator below.`,
    split_at_space: (_text: string, _row: number) =>
      "Took the first word of each line as the answer. If that is wrong, choose another separator below.",
    words_or_pairs: (text: string, _row: number) =>
      `Read “${text}” as a word and its clue. If both are words, say so under Separator.`,
    words_or_columns: (text: string, _row: number) =>
      `Read “${text}” as separate words. If it is a word with a clue, choose its separator below.`,
  },

  asList: "It is a list: read it line by line",
  addAlone: "To change how it is read, add this file by itself.",
  splitAlone: "It has more than 500 words. Add it by itself to split it or take a part.",
  noCluesFound: "Read as words without clues. Change that",
  howRead: "Columns, separator and other choices",
  firstRows: "The first rows, as they were split",
  wordColumn: "Words are in",
  clueColumn: "Clues are in",
  column: (number: number) => `Column ${number}`,
  noColumn: "No column",
  role: { term: "Word", definition: "Clue" },
  swap: "Swap words and clues",
  header: "The first row names the columns",
  sheet: "Sheet",
  separator: "Separator",
  typedSeparator: "Or type what stands between word and clue",
  splitThere: "Split there",
  automatic: "Automatic",
  separators: {
    tab: "Tab",
    semicolon: "Semicolon ;",
    bar: "Bar |",
    comma: "Comma ,",
    equals: "Equals sign or arrow",
    dash: "Dash –",
    colon: "Colon :",
    hash: "Hash # or tilde ~",
    dots: "A row of dots",
    spaces: "Several spaces",
    bold: "The word is in bold",
    brackets: "The clue is in brackets",
    space: "The first space",
    hyphen: "Hyphen -",
    slash: "Slash /",
    line: "The clue is on the next line",
    none: "None: one word on each line",
    words: "None: all of them are words",
  },
  encoding: "Which line looks right?",
  tooLong: (total: number, first: number, last: number) =>
    `There are ${words(total)}, and a list holds at most 500. Numbers ${first} to ${last} are in the table.`,
  from: "From number",
  to: "To number",
  takeRange: "Use this range",
  listSize: "Words in each list",
  split: (count: number) => `Save all as ${counted(count, "list", "lists")}`,
  splitDone: (count: number) => `Saved ${counted(count, "list", "lists")}. They are under “Your saved lists”.`,
  splitLeftOut: (terms: string) => `Left out, because the word or its clue is too long: ${terms}`,
};
