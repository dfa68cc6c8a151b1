"""Spanish: any form may be guessed, and answers are headwords. Ñ is a letter, and other accents are folded.

The RLA-ES spelling dictionary says what is a word, and wordfreq what is familiar.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from files import curated
from offensive import may_offend, refused
from spylls.hunspell import Dictionary
from vocabulary import LENGTHS, UNACCENTED, Vocabulary
from wordfreq import zipf_frequency

HUNSPELL = Path("/usr/share/hunspell/es_ES.dic")
# The dictionary's affix classes: plural and gender, and the regular and irregular conjugations.
NOMINAL = set("SG")
VERBAL = set("REIXD")


def build() -> Vocabulary:
    if not HUNSPELL.exists():
        raise SystemExit(f"No dictionary at {HUNSPELL}. Install Debian's hunspell-es.")
    dictionary = Dictionary.from_files(str(HUNSPELL.with_suffix("")))
    entries = [entry for entry in dictionary.dic.words if entry.stem.islower()]
    forms = {form for entry in entries for form in _forms(entry.stem, entry.flags, dictionary)}
    # An entry without a class is mostly an irregular verb form or a particle.
    headwords = {entry.stem for entry in entries if entry.flags & (NOMINAL | VERBAL)}
    feminines = {form for entry in entries for form in _forms(entry.stem, entry.flags & {"G"}, dictionary)}
    singulars = headwords | {form for form in feminines if not form.endswith("s")}

    # The engine screens with every language's list, and the English one has Spanish words.
    likely = {word for word in _common(singulars, 2.5) if not (may_offend(word, "es") or word in refused("en"))}
    # Spanish has few words of four letters, so rarer ones are taken.
    known = _common(headwords, 3.9) | _common({word for word in headwords if len(word) == 4}, 3.0)
    familiar = (likely & known) - curated("unsuitable-es.txt")
    return Vocabulary(_playable(forms), likely, familiar, familiar & _common(headwords, 4.1))


def _forms(stem: str, flags: set[str], dictionary: Dictionary) -> Iterator[str]:
    """A word with its inflections and derived words, but without attached pronouns, whose classes are not ASCII."""
    yield stem
    for flag in filter(str.isascii, flags):
        for suffix in dictionary.aff.SFX.get(flag, ()):
            if stem.endswith(suffix.strip) and suffix.cond_regexp.search(stem):
                yield from _forms(stem.removesuffix(suffix.strip) + suffix.add, suffix.flags, dictionary)
        for prefix in dictionary.aff.PFX.get(flag, ()):
            if stem.startswith(prefix.strip) and prefix.cond_regexp.search(stem):
                yield from _forms(prefix.add + stem.removeprefix(prefix.strip), flags & (NOMINAL | VERBAL), dictionary)


def _common(words: set[str], zipf: float) -> set[str]:
    return _playable({word for word in words if len(word) in LENGTHS and zipf_frequency(word, "es") >= zipf})


def _playable(words: set[str]) -> set[str]:
    folded = (word.translate(UNACCENTED) for word in words if len(word) in LENGTHS)
    return {word for word in folded if re.fullmatch("[a-zñ]+", word)}
