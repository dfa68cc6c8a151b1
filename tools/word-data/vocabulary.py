"""What a language's recipe yields."""

from dataclasses import dataclass

LENGTHS = range(4, 8)
UNACCENTED = str.maketrans("áéíóúü", "aeiouu")


@dataclass(frozen=True)
class Vocabulary:
    """Words of every length, each set within the one before it."""

    allowed: set[str]
    """What a player may guess."""
    likely: set[str]
    """What the solver expects some Wordle to have as its answer."""
    familiar: set[str]
    """What our games pick."""
    everyday: set[str]
    """The commoner part of the familiar words."""
