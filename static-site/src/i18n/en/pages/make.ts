import { counted } from "../plurals";

const words = (count: number) => counted(count, "word", "words");

export const t = {
  lead: "Bring this week’s words or a whole chapter. Leave with a word search and a crossword, with answer keys, to print or play.",
  pasteLabel: "Your words or text",
  pasteHint:
    "Clues are optional. You can also drop a file anywhere on this page: Excel, CSV, Word, PDF, a .puz or .ipuz crossword, or an export from Quizlet, Anki or Moodle.",
  pastePlaceholder:
    "For example:\ncomet - An icy visitor with a tail\norbit - The path around a star\nMilky Way - Our own galaxy",
  useText: "Use these words",
  chooseFile: "Choose a file",
  tryExample: "Try an example",
  exampleName: "Space",
  example: `comet - An icy visitor with a glowing tail
orbit - The path of a planet around its star
Milky Way - Our own galaxy
crater - A hollow left by an impact
eclipse - When one body hides another's light
Saturn - The planet with the brightest rings
gravity - What keeps your feet on the ground
telescope - It makes faraway things look near
meteor - A shooting star
astronaut - A traveller beyond the sky`,
  reading: "Reading…",
  dropHere: "Drop the file to read it",
  added: (count: number) => `Added ${words(count)}.`,
  alreadyListed: (count: number) => `Skipped ${words(count)} that the list already has.`,
  addMore: "Add words",
  newList: "New list",
  unsavedTitle: "Discard this list?",
  unsavedWarning: "It has changes that are not saved.",
  discard: "Discard",

  yourList: "Your list",
  listName: "List name",
  untitled: "My words",
  untitledOn: (date: string) => `My words, ${date}`,
  words,
  toCheck: (count: number) => `${count} to check`,
  toPreview: "Preview and print",
  numberSign: "No.",
  column: { term: "Word", definition: "Clue" },
  cell: (column: string, row: number) => `${column} ${row}`,
  addRow: "Add a row",
  removeRow: (row: number) => `Remove row ${row}`,
  removed: (term: string) => `Removed ${term || "the row"}.`,
  problem: {
    noTerm: "Needs a word.",
    longTerm: "Longer than 40 letters.",
    longClue: "Longer than 500 characters.",
    beyondLimit: "A list holds at most 500 words.",
    repeated: (row: number) => `Same as row ${row}. It will appear once.`,
    noClue: "A crossword needs a clue here.",
    giveaway: "The clue gives the word away.",
  },
  unplaced: {
    too_short: "Left out: it needs two letters or more.",
    too_long: "Left out: longer than the grid.",
    no_room: "Left out: no room in this grid.",
  },
  mendFirst: "Fix or remove the marked row first.",
  save: "Save",
  saved: "Saved",
  listSaved: "List saved.",
  refreshed: "This list was changed elsewhere. Here is the newer one.",
  conflictTitle: "This list was changed elsewhere",
  conflictHelp:
    "It was saved in another tab or on another device after you opened it here. Either choice keeps both sets of changes.",
  combine: "Combine both",
  saveApart: "Save mine as a new list",
  otherDrafts: "Unsaved lists from other tabs",

  preview: "Preview",
  wordSearch: "Word Search",
  crossword: "Crossword",
  noPreview: "Nothing to show yet",
  noPreviewHint: "Add a word to the list.",
  gridOf: (count: number, width: number, height: number) => `A ${width} by ${height} grid with ${words(count)}`,
  leftOut: (count: number, names: string) => `${words(count)} did not fit: ${names}`,
  shuffle: "Shuffle",
  shuffled: "Shuffled.",
  showAnswers: "Show answers",
  diagonal: "Diagonal words",
  reverse: "Backward words",
  gridSize: "Grid size",
  automatic: "Automatic",

  print: "Print",

  play: "Play this list",
  playHint: "The list is saved first. With a link, a whole class plays one puzzle, and you see the results.",
  partOfList: (most: number) => `A game draws some of these words. To play the previewed puzzle, keep at most ${most}.`,
  challenge: "Link for a class",

  savedLists: "Your saved lists",
  noLists: "No saved lists yet",
  noListsHint: "Lists that you save appear here, and in each game’s menu of words.",
  yourDocuments: "Make a list from a document",
  delete: "Delete",
  deleteNamed: (name: string) => `Delete “${name}”`,
  deleteWarning: "This cannot be undone. Games already made from the list go on.",
  deleted: (name: string) => `Deleted “${name}”.`,
};
