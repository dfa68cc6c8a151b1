"""Turns Unicode's CLDR into the engine's table of list languages. Needs only Python and npm."""

import json
import string
import subprocess
import tarfile
import tempfile
import unicodedata
from pathlib import Path
from typing import Any

from files import SHIPPED, TOOL, lines

CLDR = "48.2.0"
PACKAGES = ("cldr-core", "cldr-misc-full", "cldr-localenames-full")
# The table's order settles a tie between languages that have the same letters, so the most taught come first.
MOST_TAUGHT = "en es fr de it pt ru zh ja ko ar nl sv pl tr uk el he da no fi cs hu ro vi hi fa la"
# Headers name a language in its own words, or in one of these.
NAMED_IN = "en es fr de it pt ru zh ja ko ar nl sv pl tr uk"
# CLDR has these as transforms, which the engine does not run.
CASING = {"tr": "dotted-i", "az": "dotted-i", "el": "no-tonos", "ka": "none"}
# Two shapes of one letter. Belarusian and Kazakh count Ё as a letter of its own.
SAME_LETTER = {"ru": {"Ё": "Е"}}
HEBREW_FINALS = dict(zip("ךםןףץ", "כמנפצ", strict=True))
LIGATURES = {"Œ": "OE", "Æ": "AE"}
# In other scripts a cell holds a syllable or a word, which no one key types.
ALPHABETIC = {"Latn", "Cyrl", "Grek", "Armn", "Geor", "Hebr", "Arab"}


class Cldr:
    """The JSON files of CLDR's npm packages."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        wanted = ("characters.json", "layout.json", "languages.json", "likelySubtags.json", "coverageLevels.json")
        with tempfile.TemporaryDirectory() as folder:
            packages = [f"{name}@{CLDR}" for name in PACKAGES]
            subprocess.run(["npm", "pack", "--silent", *packages], cwd=folder, check=True, stdout=subprocess.DEVNULL)
            for path in Path(folder).iterdir():
                with tarfile.open(path) as archive:
                    for member in archive:
                        if member.name.endswith(wanted) and (file := archive.extractfile(member)):
                            self.files[member.name.removeprefix("package/")] = file.read()

    def read(self, path: str) -> Any:
        return json.loads(self.files[path])

    def of(self, tag: str, name: str) -> Any:
        return self.read(f"main/{tag}/{name}.json")["main"][tag]


def capital(letter: str, casing: str) -> str:
    if casing == "none":
        return letter
    if casing == "dotted-i" and letter == "i":
        return "İ"
    marks = unicodedata.normalize("NFD", letter.upper())
    return unicodedata.normalize("NFC", marks.replace("\u0301", "") if casing == "no-tonos" else marks)


def base(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


def groups(exemplars: str, casing: str) -> list[list[str]]:
    """The capitals of a set such as [aá b {ch}], in which letters that sort as one stand together. No digraphs."""
    found = []
    for group in exemplars.strip("[]").split():
        singles = "".join(part.rpartition("}")[2] for part in group.split("{"))
        capitals = [capital(each, casing) for each in singles if unicodedata.category(each) in ("Ll", "Lu", "Lo")]
        found.append([each for each in dict.fromkeys(capitals) if len(each) == 1])
    return [group for group in found if group]


def letters(tag: str, script: str, characters: dict[str, str]) -> list[str]:
    """The columns of keys, accented letters, ligatures and second shapes."""
    if script not in ALPHABETIC:
        return ["", "", "", ""]
    casing = CASING.get(tag, "")
    main = groups(characters["exemplarCharacters"], casing)
    index = [each for group in groups(characters.get("index", ""), casing) for each in group]
    same = HEBREW_FINALS if script == "Hebr" else SAME_LETTER.get(tag, {})
    used = list(dict.fromkeys(each for group in main for each in group))
    ligatures = {each: pair for each, pair in LIGATURES.items() if each in used and index and each not in index}
    heads = {group[0] for group in main}
    keys = [each for each in used if each in heads or each in index or base(each) == each or base(each) not in used]
    # Letters that only loanwords have, such as Turkish W, must be keys too, or hangman would give them away.
    loans = [each for each in string.ascii_uppercase if script == "Latn" and each not in keys]
    for letter in loans:
        before = chr(ord(letter) - 1)
        place = keys.index(before) + 1 if before in keys else 0
        while place < len(keys) and base(keys[place]) == before:
            place += 1
        keys.insert(place, letter)
    keys = [each for each in keys if each not in same and each not in ligatures]
    accented = [each for each in used if each not in (*keys, *same, *ligatures)]
    pairs = (" ".join(each + other for each, other in table.items()) for table in (ligatures, same))
    return ["".join(keys), "".join(accented), *pairs]


def write(name: str, heading: str, rows: list[list[str]]) -> None:
    credit = f"# From Unicode CLDR {CLDR}, by tools/word-data/languages.py.\n# {heading}\n"
    path = SHIPPED / "list-languages" / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(credit + "".join("\t".join(row).rstrip() + "\n" for row in rows), encoding="utf-8", newline="\n")
    print(f"{len(rows):6} list-languages/{name}")


def build() -> None:
    cldr = Cldr()
    likely = cldr.read("supplemental/likelySubtags.json")["supplemental"]["likelySubtags"]
    covered = cldr.read("coverageLevels.json")["effectiveCoverageLevels"]
    names = {tag: cldr.of(tag, "languages")["localeDisplayNames"]["languages"] for tag in NAMED_IN.split()}
    tags = list(dict.fromkeys([*MOST_TAUGHT.split(), *sorted(tag for tag in covered if tag in names["en"])]))
    tags = [tag for tag in tags if "-" not in tag and tag != "und"] + ["sr-Latn", "zh-Hant"]
    articles = dict(line.split(" ", 1) for line in lines(TOOL / "lists/articles.txt"))
    table, named = [], []
    for tag in tags:
        script = likely.get(tag, tag).split("-")[1]
        order = cldr.of(tag, "layout")["layout"]["orientation"]["characterOrder"]
        alphabet = letters(tag, script, cldr.of(tag, "characters")["characters"])
        direction = "rtl" if order == "right-to-left" else "ltr"
        table.append([tag, script, direction, CASING.get(tag, ""), *alphabet, articles.get(tag, "")])
        if "-" not in tag:
            sources = [*names.values()]
            if f"main/{tag}/languages.json" in cldr.files:
                sources.append(cldr.of(tag, "languages")["localeDisplayNames"]["languages"])
            named.append([tag, *dict.fromkeys(each[tag] for each in sources if tag in each)])
    write("letters.tsv", "tag, script, direction, casing, keys, accented, ligatures, second shapes, articles", table)
    write("names.tsv", "tag, then its names in English and other languages", named)


if __name__ == "__main__":
    build()
