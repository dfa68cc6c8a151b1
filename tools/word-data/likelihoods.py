"""How likely each allowed word is to be some Wordle's answer, as a weight from 1 to 1,000.

The weights are judgements of the evidence below. Run alone, this file rebuilds them for the banks as they stand.
"""

from collections import Counter
from collections.abc import Callable
from math import log10

import english
from files import SHIPPED, TOOL, curated, lines, ship
from offensive import may_offend
from vocabulary import LENGTHS, UNACCENTED
from wordfreq import get_frequency_dict, zipf_frequency

FAMILIAR = 1000
LEAST = 1


def build() -> None:
    for banks in sorted(SHIPPED.glob("*/banks")):
        language = banks.parent.name
        sensitive_list = f"sensitive-{language}.txt"
        sensitive = curated(sensitive_list) if (TOOL / "lists" / sensitive_list).exists() else set()
        weigh = _english() if language == "en" else _by_frequency(language)
        for length in LENGTHS:
            allowed, likely, familiar = (
                set(lines(banks / f"{length}/{name}.txt")) for name in ("guesses", "answers", "familiar")
            )
            entries = []
            for word in allowed:
                offends = may_offend(word, language) and word not in likely
                weight = FAMILIAR if word in familiar else LEAST if offends else weigh(word, word in likely)
                if offends or word in sensitive:
                    entries.append(f"{word} {weight} avoid")
                elif weight > LEAST:
                    entries.append(f"{word} {weight}")
            ship(f"{language}/banks/{length}/likelihoods.txt", entries)


def _band(zipf: float, *bands: tuple[float, int]) -> int:
    """The weight of the first band whose least frequency the word reaches."""
    return next(weight for least, weight in bands if zipf >= least)


def _by_frequency(language: str) -> Callable[[str, bool], int]:
    # Banks spell "árbol" and "актёр" without their marks.
    frequencies: Counter[str] = Counter()
    for word, frequency in get_frequency_dict(language).items():
        frequencies[word.translate(UNACCENTED).replace("ё", "е")] += frequency

    def weigh(word: str, is_likely: bool) -> int:
        zipf = log10(frequencies[word]) + 9 if word in frequencies else 0
        if is_likely:
            return _band(zipf, (3.0, 800), (2.3, 500), (0, 250))
        return _band(zipf, (2.0, 30), (1.0, 15), (0, 5))

    return weigh


def _english() -> Callable[[str, bool], int]:
    levels = english.allowed_levels()
    names = english.names()
    doubtful, plausible = curated("doubtful-en.txt"), curated("plausible-en.txt")

    def weigh(word: str, is_likely: bool) -> int:
        zipf = zipf_frequency(word, "en")
        level = levels.get(word, english.MODERN_LEVEL)
        if word in doubtful:
            return 100
        if word in plausible:
            return 450
        if is_likely and english.is_base_form(word):
            return _band(zipf, (2.7, 850), (2.2, 700), (0, 500))
        if is_likely:
            return _band(zipf, (3.0, 750), (0, 450))
        if english.is_regular_inflection(word, levels):
            # Some Wordles use past tenses and -ing forms, and hardly any uses plurals.
            known = 3 if word.endswith("s") else 100 if word.endswith("ing") else 25
            return known if level <= 50 else max(LEAST, known // 8)
        weight = 80 if level <= 50 else 40 if level <= 60 else 12 if level <= 70 else 3
        # A name's uses say nothing about the word that it spells.
        return weight * 2 if zipf >= 2.0 and word not in names else weight

    return weigh


if __name__ == "__main__":
    build()
