"""Russian: nouns in their dictionary form, as Russian word games have it.

OpenCorpora says what is a noun, Lebedev's spelling dictionary what is standard, and wordfreq what is familiar.
"""

import math
import re
from pathlib import Path

from files import curated
from offensive import may_offend
from pymorphy3 import MorphAnalyzer
from pymorphy3.analyzer import Parse
from vocabulary import LENGTHS, Vocabulary
from wordfreq import word_frequency

HUNSPELL = Path("/usr/share/hunspell/ru_RU.dic")
# OpenCorpora's marks for names, abbreviations and misspellings.
NOT_WORDS = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init", "Erro", "Dist"}
# Its marks for slang, informal and archaic words, spelling variants and nouns that have no singular.
NOT_PLAIN = {"Slng", "Infr", "Arch", "Litr", "Pltm"}

_morphology = MorphAnalyzer()


def build() -> Vocabulary:
    standard = _standard_words()
    nouns = _nouns()
    added = {word for word in curated("added-ru.txt") if len(word) in LENGTHS}
    zipf = {word: _zipf(readings) for word, readings in nouns.items()}
    known = {word for word in nouns if zipf[word] >= (2.0 if word in standard else 3.0)}
    likely = {word for word in known | added if not may_offend(word, "ru")}
    familiar = {word for word in likely & known & standard if zipf[word] >= 3.3 and _is_plain(word, nouns[word])}
    familiar -= curated("unsuitable-ru.txt")
    everyday = {word for word in familiar if zipf[word] >= 3.7}
    return Vocabulary(nouns.keys() | added, likely, familiar, everyday)


def _fold(word: str) -> str:
    return word.replace("ё", "е")


def _standard_words() -> set[str]:
    if not HUNSPELL.exists():
        raise SystemExit(f"No dictionary at {HUNSPELL}. Install Debian's hunspell-ru.")
    return {_fold(entry.partition("/")[0]) for entry in HUNSPELL.read_text(encoding="utf-8").split()}


def _nouns() -> dict[str, list[Parse]]:
    """Every common noun's dictionary form, with its readings: "замок" is one word and two nouns."""
    playable = {word for word in _morphology.dictionary.words.iterkeys() if len(word) in LENGTHS}
    nouns: dict[str, list[Parse]] = {}
    for word in sorted(word for word in playable if re.fullmatch("[а-яё]+", word)):
        for reading in _morphology.parse(word):
            is_headword = reading.word == word == reading.normal_form and {"NOUN", "nomn"} in reading.tag
            if is_headword and not NOT_WORDS & reading.tag.grammemes:
                nouns.setdefault(_fold(word), []).append(reading)
    return nouns


def _zipf(readings: list[Parse]) -> float:
    """How common a noun is, over all its forms: 3 is once in a million words, and 4 ten times that.

    A form counts by the chance that it is this noun, or "пера" and "стать" would borrow from other words.
    """
    lemmas = {reading.normal_form for reading in readings}
    forms = sorted({_fold(form.word) for reading in readings for form in reading.lexeme})
    frequency = sum(word_frequency(form, "ru") * _chance(form, lemmas) for form in forms)
    return math.log10(frequency) + 9 if frequency else 0


def _chance(form: str, lemmas: set[str]) -> float:
    return sum(
        reading.score
        for reading in _morphology.parse(form)
        if reading.normal_form in lemmas and "NOUN" in reading.tag and not NOT_WORDS & reading.tag.grammemes
    )


def _is_plain(word: str, readings: list[Parse]) -> bool:
    """A neutral singular noun, which is read as one more often than as anything else and is in use itself."""
    neutral = any(not NOT_PLAIN & each.tag.grammemes and "sing" in each.tag for each in readings)
    chance = _chance(word, {reading.normal_form for reading in readings})
    return neutral and chance > 0.5 and word_frequency(word, "ru") >= 4e-7
