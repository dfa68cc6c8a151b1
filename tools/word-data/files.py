"""Where the lists come from and where they go."""

from collections.abc import Iterable
from pathlib import Path

TOOL = Path(__file__).resolve().parent
ROOT = TOOL.parents[1]
SHIPPED = ROOT / "shared-engine/src/main/resources/word-data"


def lines(path: Path) -> list[str]:
    """A file's lines, without blank ones and # comments."""
    text = path.read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line.strip() and not line.startswith("#")]


def curated(name: str) -> set[str]:
    """The words of a file in lists/. Spaces separate them, so a phrase is written with underscores."""
    return {word.replace("_", " ") for line in lines(TOOL / "lists" / name) for word in line.split()}


def ship(name: str, words: Iterable[str]) -> None:
    """Writes one of the engine's lists, sorted, one word to a line."""
    ordered = sorted(set(words))
    path = SHIPPED / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{word}\n" for word in ordered), encoding="utf-8", newline="\n")
    print(f"{len(ordered):6} {name}")
