"""English: SCOWL says what is a word, LemmInflect what is a base form, and wordfreq what is familiar."""

import re
import unicodedata
from pathlib import Path

from files import curated
from lemminflect import getAllLemmas
from offensive import may_offend
from vocabulary import LENGTHS, Vocabulary
from wordfreq import zipf_frequency

SCOWL = Path("/usr/share/dict/scowl")
MODERN_LEVEL = 60
"""The level of a word that SCOWL lacks."""


def build() -> Vocabulary:
    levels = _levels("english-words.*", "american-words.*")
    also_names = names()
    added = {word for word in curated("added-en.txt") if _is_playable(word)}
    allowed = set(allowed_levels())
    known = {word for word in allowed & levels.keys() if _is_known(word, levels[word], word in also_names)}
    inflected = {word for word in known if is_regular_inflection(word, levels)}
    # Other Wordles leave out plurals and plain -ed forms, but do use "tried" and "going".
    tolerated = {word for word in inflected if word.endswith("ied") or (word.endswith("ing") and _zipf(word) >= 3.7)}
    likely = {word for word in (known - inflected) | tolerated | added if not may_offend(word, "en")}
    familiar = {word for word in (likely & known) - inflected if _is_familiar(word, levels[word])}
    familiar -= curated("unsuitable-en.txt")
    everyday = {word for word in familiar if levels[word] <= 20 and _zipf(word) >= 3.7}
    return Vocabulary(allowed | added | _modern(), likely, familiar, everyday)


def allowed_levels() -> dict[str, int]:
    """SCOWL's playable words to level 80. A loanword loses its accents, unless it then spells a name."""
    levels = {word: level for word, level in _levels("*-words.*").items() if level <= 80}
    also_names = names()
    unaccented = {_unaccented(word): level for word, level in levels.items() if _unaccented(word) not in also_names}
    return {word: level for word, level in (unaccented | levels).items() if _is_playable(word)}


def names() -> set[str]:
    return {name.lower() for name in _levels("english-upper.[1-5]*", "english-proper-names.[1-5]*")}


def _unaccented(word: str) -> str:
    return "".join(sign for sign in unicodedata.normalize("NFD", word) if not unicodedata.combining(sign))


def _modern() -> set[str]:
    """The clippings, loanwords and recent words of our own lists, with those of their plurals that are in use."""
    words = curated("modern-en.txt") | curated("added-en.txt")
    plurals = {f"{word}s" for word in words if not word.endswith("s") and _zipf(f"{word}s") >= 1.5} - names()
    return {word for word in words | plurals if _is_playable(word)}


def _levels(*patterns: str) -> dict[str, int]:
    """Each word of the matching SCOWL files, with the lowest level that has it: 10 is commonest and 95 rarest."""
    files = [file for pattern in patterns for file in SCOWL.glob(pattern)]
    if not files:
        raise SystemExit(f"No word lists in {SCOWL}. Install Debian's scowl.")
    levels: dict[str, int] = {}
    for file in sorted(files, key=lambda file: file.suffix):
        for word in file.read_text(encoding="utf-8").split():
            levels.setdefault(word, int(file.suffix[1:]))
    return levels


def _is_playable(word: str) -> bool:
    return len(word) in LENGTHS and re.fullmatch("[a-z]+", word) is not None


def _zipf(word: str) -> float:
    """3 is once in a million words, and 4 ten times that."""
    return float(zipf_frequency(word, "en"))


def _is_known(word: str, level: int, is_also_name: bool) -> bool:
    # The rarer a word's level, the more use it must show. A name's uses say nothing about the word that it spells.
    zipf = _zipf(word)
    return level <= 40 or (level <= 50 and zipf >= 1.9) or (level <= 60 and zipf >= 2.6 and not is_also_name)


def _is_familiar(word: str, level: int) -> bool:
    is_common = (level <= 20 and _zipf(word) >= 3.0) or (level <= 40 and _zipf(word) >= 3.2)
    return is_common and is_base_form(word)


def _lemmas(word: str) -> set[str]:
    return {lemma for lemmas in getAllLemmas(word).values() for lemma in lemmas}


def is_regular_inflection(word: str, levels: dict[str, int]) -> bool:
    """Plurals, and verbs in -s, -ed and -ing. "Chaos", "speed" and "string" are none of these."""
    for ending, stem_endings in (("s", ("",)), ("es", ("",)), ("ies", ("y",)), ("ed", ("", "e")), ("ing", ("", "e"))):
        if word.endswith(ending) and not word.endswith("ss"):
            if lemmas := _lemmas(word):
                return any(len(lemma) < len(word) for lemma in lemmas)
            stem = word.removesuffix(ending)
            if any(levels.get(stem + each, 99) <= 60 for each in stem_endings):
                return True
    return False


def is_base_form(word: str) -> bool:
    """Leaves out "women", "began" and "older", but not "found" or "number", which are also words of their own."""
    lemmas = _lemmas(word)
    return not lemmas or word in lemmas
