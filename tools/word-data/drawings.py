"""Turns an SVG picture into PDF's drawing operators, so that a function needs no SVG renderer."""

import io
import re

from svgelements import SVG, Close, Color, CubicBezier, Line, Move, Path, Point, QuadraticBezier, Shape

# OpenMoji's pictures are 72 wide. Whole numbers at this scale are exact enough, and short.
SCALE = 10
CAPS = {"butt": 0, "round": 1, "square": 2}
JOINS = {"miter": 0, "round": 1, "bevel": 2}


def operators(svg: bytes) -> str:
    """They draw in a square of 720, whose y runs downwards."""
    shapes = (each for each in SVG.parse(io.BytesIO(svg), ppi=72, width=72, height=72).elements() if _is_shown(each))
    return " ".join(filter(None, map(_painted, shapes)))


def _is_shown(element: object) -> bool:
    return isinstance(element, Shape) and element.values.get("visibility") != "hidden"


def _painted(shape: Shape) -> str:
    path = Path(shape)
    path.reify()
    path.approximate_arcs_with_cubics(error=0.25)
    fills = _is_visible(shape.fill)
    strokes = _is_visible(shape.stroke) and shape.stroke_width > 0
    outline = " ".join(filter(None, map(_segment, path)))
    if not outline or not (fills or strokes):
        return ""
    state = [f"{_rgb(shape.fill)} rg"] if fills else []
    if strokes:
        cap = CAPS.get(shape.values.get("stroke-linecap"), 0)
        join = JOINS.get(shape.values.get("stroke-linejoin"), 0)
        dashes = re.findall(r"[\d.]+", shape.values.get("stroke-dasharray", ""))
        pattern = " ".join(str(round(float(dash) * SCALE)) for dash in dashes)
        width = round(path.stroke_width * SCALE)
        state.append(f"{_rgb(shape.stroke)} RG {width} w {cap} J {join} j [{pattern}] 0 d")
    rule = "*" if shape.values.get("fill-rule") == "evenodd" else ""
    paint = "S" if not fills else ("B" if strokes else "f") + rule
    return " ".join([*state, outline, paint])


def _is_visible(colour: Color | None) -> bool:
    """There is no transparency here, so what is mostly transparent is left out."""
    return colour is not None and colour.value is not None and colour.alpha >= 128


def _rgb(colour: Color) -> str:
    return " ".join(f"{part / 255:.2g}" for part in (colour.red, colour.green, colour.blue))


def _segment(segment: object) -> str:
    if isinstance(segment, Move):
        return f"{_at(segment.end)} m"
    if isinstance(segment, Close):
        return "h"
    if isinstance(segment, Line):
        return f"{_at(segment.end)} l"
    if isinstance(segment, CubicBezier):
        return f"{_at(segment.control1, segment.control2, segment.end)} c"
    if isinstance(segment, QuadraticBezier):
        first, second = (end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end))
        return f"{_at(first, second, segment.end)} c"
    return ""


def _at(*points: Point) -> str:
    return " ".join(f"{round(point.x * SCALE)} {round(point.y * SCALE)}" for point in points)
