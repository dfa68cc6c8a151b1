"""Obscenities and slurs: the naughty-words package, corrected and extended."""

import json
import re
from functools import cache

from files import ROOT, SHIPPED, curated, lines
from vocabulary import UNACCENTED

_ROOTS = re.compile("|".join(root for file in sorted(SHIPPED.glob("*/offensive/roots.txt")) for root in lines(file)))


@cache
def _flagged(language: str) -> frozenset[str]:
    package = json.loads((ROOT / f"node_modules/naughty-words/{language}.json").read_text(encoding="utf-8"))
    # One Russian entry is typed with a Latin x, and a few entries are signs that leave too few letters to compare.
    entries = {entry.replace("траx", "трах") for entry in package if re.fullmatch(r"[\w '`-]{3,}", entry)}
    # The engine compares names without their accents.
    return frozenset(entry.lower().translate(UNACCENTED) for entry in entries | curated(f"offensive-{language}.txt"))


def refused(language: str) -> frozenset[str]:
    """What the engine refuses from a player, who must be free to write a word that is mostly innocent."""
    return _flagged(language) - curated("innocent.txt")


@cache
def _run_together(language: str) -> frozenset[str]:
    """The entries as a grid would spell them."""
    return frozenset(re.sub(r"\W", "", entry).replace("ё", "е") for entry in _flagged(language))


def may_offend(word: str, language: str) -> bool:
    """The stricter test for an answer, since leaving out an innocent word costs nothing."""
    return word in _run_together(language) or _ROOTS.search(word.upper()) is not None
