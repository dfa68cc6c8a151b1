import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures";

const ROOT = join(import.meta.dirname, "../..");

function sources(folder: string, path: RegExp): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => path.test(file))
    .map((file) => readFileSync(join(ROOT, folder, file), "utf8"));
}

const captures = (texts: string[], pattern: RegExp) =>
  texts.flatMap((text) => [...text.matchAll(pattern)].map((match) => match[1] ?? ""));

/** Every code that the Java can put in an error reply: those written out, and those that it puts together. */
function serverCodes(): string[] {
  const java = ["functions", "shared-engine"].flatMap((module) => sources(module, /src.main.java.*\.java$/));
  const factories = /(?:refused|badRequest|unauthorized|tooLarge|unusable|new ApiException)\(\s*(?:\d+, )?"(\w+)",/g;
  const shelves = captures(java, /new Shelf\([^"]*"(\w+)"/g);
  const unreadable = java.filter((text) => text.includes("class Unreadable"));
  return [
    ...captures(java, factories),
    ...[...captures(java, /notFound\("(\w+)"/g), ...shelves].map((thing) => `${thing}_not_found`),
    ...shelves.map((thing) => `too_many_${thing}s`),
    ...captures(unreadable, /^ +([A-Z_]+)[,;]$/gm).map((reason) => reason.toLowerCase()),
  ];
}

/** Each code as often as it is translated. */
function translatedCodes(): string[] {
  const tables = sources("static-site/src", /\.tsx?$/).filter((text) => /translateErrors\(|: Translations/.test(text));
  return captures(tables, /(\w+): \{\s*(?:en: ".*",\s*)?ru: ".*[а-я]/g);
}

test("every error code that the server can give has Russian text", () => {
  const codes = serverCodes();
  expect(codes).toEqual(
    expect.arrayContaining(["hard_mode", "rate_limited", "game_not_found", "too_many_lists", "scanned_file"]),
  );
  const translated = translatedCodes();
  expect(codes.filter((code) => !translated.includes(code))).toEqual([]);
});

// The translations share one table, so a second text would replace the first on pages opened later.
test("no error code is translated twice", () => {
  const translated = translatedCodes();
  expect(translated.filter((code, index) => translated.indexOf(code) !== index)).toEqual([]);
});
