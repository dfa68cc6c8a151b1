import { api, at, body, type Schemas } from "../../api";

type BookPuzzle = Schemas["BookPuzzle"];
type Words = Omit<BookPuzzle, "type">;

/** A saved list's id, or a category's. */
export type Source = string | number;

export interface BookPlan {
  sources: Source[];
  kind: BookPuzzle["type"] | "both";
  count: number;
  wordsEach: number;
}

/** The book, and how many different layouts it has. */
export async function bookOf(
  plan: BookPlan,
  print: Omit<Schemas["PuzzleBookRequest"], "puzzles">,
): Promise<{ file: Blob; layouts: number }> {
  const { data, response } = await api.POST("/api/puzzles/book", {
    parseAs: "blob",
    body: { ...print, puzzles: await puzzlesOf(plan) },
  });
  return { file: data as Blob, layouts: Number(response.headers.get("Puzzle-Layouts") ?? plan.count) };
}

/** Each source gets an equal run of puzzles. */
async function puzzlesOf({ sources, kind, count, wordsEach }: BookPlan): Promise<BookPuzzle[]> {
  const puzzles: BookPuzzle[] = [];
  for (const [index, source] of sources.entries()) {
    const next = await dealerOf(source, wordsEach);
    while (puzzles.length < ((index + 1) * count) / sources.length) {
      const inTurn = puzzles.length % 2 === 0 ? "word-search" : "crossword";
      puzzles.push({ type: kind === "both" ? inTurn : kind, ...next() });
    }
  }
  return puzzles;
}

/** Deals a list's words like cards, so that each has its turn before any comes again. The server draws from a category. */
async function dealerOf(source: Source, wordCount: number): Promise<() => Words> {
  if (typeof source === "number") return () => ({ categoryId: source, wordCount });
  const list = await body(api.GET("/api/lists/{id}", at(source)));
  const words = list.entries.map(({ term, answer = term, definition, picture }) => ({
    picture,
    term,
    answer,
    clue: definition || undefined,
  }));
  let deck: typeof words = [];
  return () => {
    if (deck.length < wordCount) deck = [...deck, ...shuffled(words.filter((word) => !deck.includes(word)))];
    return { title: list.name, wordLanguage: list.language, words: deck.splice(0, wordCount) };
  };
}

function shuffled<Item>(items: Item[]): Item[] {
  return items
    .map((item) => ({ item, place: Math.random() }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item);
}
