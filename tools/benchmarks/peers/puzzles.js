// Runs one JavaScript generator on the jobs that come on standard input, and prints its grids and its median time.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInThisContext } from "node:vm";

const loadPackage = createRequire(import.meta.url);
const WARM_UP_MS = 2000;

/** @typedef {{ words: string[], size: number }} Job */

/**
 * Each loads a package, and gives a function from a job to rows of letters.
 * @type {Record<string, () => (job: Job) => string[][]>}
 */
const generators = {
  "@blex41/word-search"() {
    const WordSearch = loadPackage("@blex41/word-search");
    return ({ words, size }) =>
      new WordSearch({ cols: size, rows: size, dictionary: words, maxWords: words.length, diacritics: true }).grid;
  },
  wordfind() {
    Object.assign(globalThis, { window: globalThis }); // It is a browser script.
    const wordfind = runInThisContext(`${readFileSync(process.env.WORDFIND ?? "", "utf8")}; window.wordfind`);
    return ({ words, size }) => {
      try {
        return wordfind.newPuzzle(words, { height: size, width: size, maxAttempts: 100, maxGridGrowth: 0 });
      } catch {
        return []; // It throws when the words do not fit.
      }
    };
  },
  "crossword-layout-generator"() {
    const { generateLayout } = loadPackage("crossword-layout-generator");
    // It takes no size.
    return ({ words }) => generateLayout(words.map((answer) => ({ answer, clue: "" }))).table;
  },
};

console.log = () => {}; // They log as they work.
const generate = generators[process.argv[2] ?? ""]?.();
if (!generate) throw new Error(`Name one of: ${Object.keys(generators).join(", ")}`);
/** @type {Job[]} */
const jobs = JSON.parse(readFileSync(0, "utf8"));

const warmAt = performance.now() + WARM_UP_MS;
for (const job of jobs) {
  if (performance.now() < warmAt) generate(job);
}
/** @type {number[]} */
const millis = [];
const grids = jobs.map((job) => {
  const start = performance.now();
  const rows = generate(job);
  millis.push(performance.now() - start);
  return rows.map((row) => row.join(""));
});
millis.sort((first, second) => first - second);
process.stdout.write(JSON.stringify({ grids, medianMillis: millis[Math.floor(millis.length / 2)] }));
