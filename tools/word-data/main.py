"""Rebuilds the word lists in the engine's resources. See docs/word-data.md."""

import english
import lexicon
import likelihoods
import offensive
import russian
import spanish
from files import curated, ship
from vocabulary import LENGTHS, Vocabulary

WRDLER_LENGTHS = range(4, 7)


def ship_banks(language: str, vocabulary: Vocabulary) -> None:
    tiers = {"guesses": vocabulary.allowed, "answers": vocabulary.likely, "familiar": vocabulary.familiar}
    for length in LENGTHS:
        for name, words in tiers.items():
            ship(f"{language}/banks/{length}/{name}.txt", (word for word in words if len(word) == length))


def ship_wrdler(language: str, name: str, words: set[str]) -> None:
    ship(f"{language}/wrdler/{name}.txt", (word for word in words if len(word) in WRDLER_LENGTHS))


def main() -> None:
    en, ru, es = english.build(), russian.build(), spanish.build()
    for language, vocabulary in (("en", en), ("ru", ru), ("es", es)):
        ship(f"{language}/offensive/words.txt", offensive.refused(language))
        ship_banks(language, vocabulary)
    ship_wrdler("en", "classic", en.everyday)
    ship_wrdler("en", "fourth_grade", (curated("fourth-grade.txt") & en.likely) - curated("unsuitable-en.txt"))
    ship_wrdler("en", "wordlist", en.familiar)
    ship_wrdler("ru", "classic", ru.everyday)
    ship_wrdler("es", "classic", es.everyday)
    lexicon.build()
    likelihoods.build()


if __name__ == "__main__":
    main()
