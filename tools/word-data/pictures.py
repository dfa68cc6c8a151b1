"""Builds the picture library from OpenMoji and CLDR's annotations. Needs `npm ci`."""

import gzip
import hashlib
import json
import subprocess
import tarfile
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import drawings
from files import ROOT, curated
from languages import CLDR, MOST_TAUGHT

OPENMOJI = ROOT / "node_modules/openmoji"
NAMES = ROOT / "functions/library/src/main/resources/dev/wordyard/library/pictures"
DRAWINGS = ROOT / "functions/puzzles/src/main/resources/pictures/drawings.tsv.gz"
SERVED = ROOT / "static-site/pictures.txt"

# The library's kinds of picture, by the start of their subgroup. Where two are as good, the earlier is proposed.
KINDS = (
    "animal food plant drink dishware transport-ground transport-water transport-air place sky hotel time event award "
    "sport game arts clothing sound music phone computer light book money mail writing office lock tool science "
    "medical household other-object body-parts person hand heart emotion face"
)
SKIN_TONES = {*range(0x1F3FB, 0x1F400)}
VARIATION = "\ufe0f"

Emoji = dict[str, Any]


def id_of(emoji: Emoji) -> str:
    """It says nothing of what the picture shows. Lists store it, so the recipe must never change."""
    return hashlib.sha256(f"openmoji {emoji['hexcode']}".encode()).hexdigest()[:10]


def library(everything: list[Emoji]) -> list[Emoji]:
    unfit = curated("unfit-pictures.txt")
    if unknown := unfit - {emoji["annotation"] for emoji in everything}:
        raise SystemExit(f"OpenMoji has no picture called {sorted(unknown)}.")
    chosen: dict[str, Emoji] = {}
    for kind in KINDS.split():
        for emoji in everything:
            # A man's, a woman's and a person's form of each role would crowd out everything else.
            variant = emoji["hexcode"].endswith(("-2640-FE0F", "-2642-FE0F", "-27A1-FE0F")) or (
                emoji["hexcode"].startswith(("1F468-", "1F469-"))
            )
            if emoji["subgroups"].startswith(kind) and not variant and emoji["annotation"] not in unfit:
                chosen.setdefault(emoji["hexcode"], emoji)
    return list(chosen.values())


def write_names(pictures: list[Emoji], alcohol: list[Emoji]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = ["npm", "pack", "--silent", f"cldr-annotations-full@{CLDR}"]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            wanted = {f"package/annotations/{tag}/annotations.json": tag for tag in MOST_TAUGHT.split()}
            for member in archive:
                if member.name in wanted and (file := archive.extractfile(member)):
                    annotations = json.load(file)["annotations"]["annotations"]
                    write_language(wanted[member.name], annotations, pictures, alcohol)


def write_language(
    tag: str, annotations: dict[str, dict[str, list[str]]], pictures: list[Emoji], alcohol: list[Emoji]
) -> None:
    def annotation(emoji: Emoji) -> dict[str, list[str]]:
        return annotations.get(emoji["emoji"].replace(VARIATION, ""), {})

    def keywords(some: list[Emoji]) -> Counter[str]:
        return Counter(keyword for emoji in some for keyword in annotation(emoji).get("default", []))

    # With the beer mugs left out, "beer" would propose the ginger root, which has it as a keyword too.
    mostly_alcohol = keywords(alcohol) - keywords(pictures)
    rows = []
    for emoji in pictures:
        found = annotation(emoji)
        if "tts" in found:
            kept = [keyword for keyword in found.get("default", []) if keyword not in mostly_alcohol]
            rows.append("\t".join([id_of(emoji), *found["tts"], *kept]) + "\n")
    (NAMES / f"{tag}.tsv").write_text("".join(rows), encoding="utf-8", newline="\n")
    print(f"{len(rows):6} {tag}")


def write_drawings(everything: list[Emoji]) -> None:
    rows = []
    for emoji in everything:
        art = [(OPENMOJI / f"{style}/svg/{emoji['hexcode']}.svg").read_bytes() for style in ("color", "black")]
        rows.append("\t".join([id_of(emoji), emoji["emoji"].replace(VARIATION, ""), *map(drawings.operators, art)]))
    DRAWINGS.write_bytes(gzip.compress("\n".join(rows).encode(), mtime=0))


def main() -> None:
    everything = [
        emoji
        for emoji in json.loads((OPENMOJI / "data/openmoji.json").read_text(encoding="utf-8"))
        if not emoji["group"].startswith("extras") and SKIN_TONES.isdisjoint(map(ord, emoji["emoji"]))
    ]
    pictures = library(everything)
    SERVED.write_text("".join(f"{id_of(emoji)} {emoji['hexcode']}\n" for emoji in pictures), newline="\n")
    unfit = curated("unfit-pictures.txt")
    write_names(pictures, [e for e in everything if e["annotation"] in unfit and e["subgroups"] == "drink"])
    write_drawings(everything)


if __name__ == "__main__":
    main()
