"""Reads an ipuz or puz file with a parser that is not ours, and prints what it holds as JSON."""

import html
import json
import sys

import ipuz
import puz


def read_ipuz(path):
    with open(path, encoding="utf-8") as file:
        puzzle = ipuz.read(file.read())
    return {
        "title": html.unescape(puzzle["title"]),
        "grid": [["" if cell == "#" else cell for cell in row] for row in puzzle["solution"]],
        "clues": [
            f"{number} {way.lower()} {html.unescape(text)}"
            for way, clues in puzzle["clues"].items()
            for number, text in clues
        ],
    }


def read_puz(path):
    """puzpy verifies every checksum, and numbers the clues itself from the grid."""
    puzzle = puz.read(path)
    rebus = puzzle.rebus()
    cells = [rebus.get_rebus_solution(cell) or letter.strip(".") for cell, letter in enumerate(puzzle.solution)]
    numbering = puzzle.clue_numbering()
    return {
        "title": puzzle.title,
        "grid": [cells[start : start + puzzle.width] for start in range(0, len(cells), puzzle.width)],
        "clues": [
            f"{clue['num']} {way} {clue['clue']}"
            for way, clues in (("across", numbering.across), ("down", numbering.down))
            for clue in clues
        ],
    }


file_format, file_path = sys.argv[1:]
print(json.dumps({"ipuz": read_ipuz, "puz": read_puz}[file_format](file_path)))
