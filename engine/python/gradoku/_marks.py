"""Brings pencil marks of any container into a form that the native module reads."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias

import numpy
from numpy.typing import NDArray

from ._input import Puzzles, Source, plain, source_of

Marks: TypeAlias = Puzzles | bool | None
# True if the puzzles' own texts are the marks. An array has a word of nine bits for each cell.
MarksSource: TypeAlias = tuple[str | None, ...] | NDArray[numpy.uint16] | Literal[True] | None

EXPECTED = "expected a string or a list of 81 cells for each, or an array of shape (n, 81, 9)"
FLAG_SHAPES = ((81, 9), (9, 9, 9))


def text_of(item: object, argument: str) -> str | None:
    """Lists of cells, such as ["12", "", ...] or [[1, 2], [], ...], are read as they print."""
    item = plain(item) if not isinstance(item, list | tuple) else item
    if item is None or isinstance(item, str):
        return item
    if isinstance(item, bytes):
        return item.decode(errors="replace")
    if not isinstance(item, list | tuple):
        raise TypeError(f"{argument}: {EXPECTED}, not {type(item).__name__}")
    return f"[{','.join(map(group_of, item))}]"


def group_of(cell: Any) -> str:
    if isinstance(cell, Iterable) and not isinstance(cell, str):
        return "".join(map(str, cell))
    return "" if cell is None else str(cell)


def marks_of(marks: Any, argument: str = "marks") -> tuple[str | None, ...] | NDArray[numpy.uint16]:
    if tuple(getattr(marks, "shape", ()))[1:] in FLAG_SHAPES:
        flags = numpy.asarray(marks).reshape(-1, 81, 9)
        if numpy.ma.is_masked(marks) or not ((flags == 0) | (flags == 1)).all():
            raise ValueError(f"{argument}: expected only 0 and 1, or False and True")
        return numpy.packbits(flags.astype(bool), axis=2, bitorder="little").view(numpy.uint16)
    if isinstance(marks, str | bytes | Mapping) or not isinstance(marks, Iterable):
        raise TypeError(f"{argument}: {EXPECTED}, not {type(marks).__name__}")
    return tuple(text_of(item, f"{argument}[{row}]") for row, item in enumerate(marks))


def one_for_each(given: Any, count: int, argument: str) -> None:
    if len(given) != count:
        raise ValueError(f"{argument}: expected one for each of {count} puzzles, not {len(given)}")


def positions_of(puzzles: Puzzles, marks: Marks) -> tuple[Source, MarksSource]:
    """`marks` is True if the puzzles are positions themselves."""
    if marks is None or marks is False:
        return source_of(puzzles), None
    if marks is True:
        own = marks_of(puzzles, "puzzles")
        return (own, True) if isinstance(own, tuple) else ((None,) * len(own), own)
    source, beside = source_of(puzzles), marks_of(marks)
    one_for_each(beside, len(source), "marks")
    return source, beside
