"""Generating: the arguments of a request."""

import math
import struct
import warnings
from collections.abc import Mapping
from numbers import Real
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

import numpy

from . import _native
from ._arguments import (
    Names,
    Progress,
    index_of,
    order_of,
    pass_of,
    seed_of,
    team_of,
    unknown,
    whole_number,
)
from ._input import Puzzles
from ._table import COLUMNS, USUAL_RATING, Table, chosen, filters_of, headings_of, joined, plan_of

Range: TypeAlias = float | tuple[float | None, float | None]
Levels: TypeAlias = str | PathLike[str] | Mapping[str, str | tuple[int, str]]
Level: TypeAlias = tuple[str | None, str | None, int]  # A name, a filter and a count

NO_LIMIT = 2**16 - 1  # As the upper end of a gradoku_range
MOST_AIMS = 4
# A gradoku_request, whose layout is fixed: seed, clues, rounds, order, grade, hardest, symmetry,
# minimal, pattern and aims.
REQUEST = struct.Struct("=Q 2H 2H 64p b b B ? 11sx 24s 40x")


def range_of(wanted: Any, argument: str, decimals: int = 0) -> tuple[int, int]:
    ends = wanted if isinstance(wanted, tuple | list) else (wanted, wanted)
    expected = f"{argument}: expected a number or a rising pair, such as (26, 32) or (36, None)"
    if len(ends) != 2 or not all(end is None or isinstance(end, Real) for end in ends):
        raise TypeError(f"{expected}, not {wanted!r}")
    least, most = (
        default if end is None else round(min(end * 10**decimals, NO_LIMIT - 1), 4)
        for end, default in zip(ends, (0, NO_LIMIT), strict=True)
    )
    if not (0 <= least <= most and math.ceil(least) <= most):
        raise ValueError(f"{expected}, not {wanted!r}")
    return math.ceil(least), math.floor(most)


def aims_of(aims: Mapping[str, Range]) -> bytes:
    if not isinstance(aims, Mapping):
        raise TypeError(f"aims: expected a dict from columns to ranges, not {aims!r}")
    numbers = [name for name, column in COLUMNS.items() if column.is_number and name != "origin"]
    packed = b""
    for name, wanted in aims.items():
        if name not in numbers:
            raise unknown(name, "aims", numbers)
        ends = range_of(wanted, f"aims[{name!r}]", COLUMNS[name].decimals)
        packed += struct.pack("3H", COLUMNS[name].number, *ends)
    if len(aims) > MOST_AIMS:
        raise ValueError(f"aims: expected at most {MOST_AIMS} columns, not {len(aims)}")
    return packed


def pattern_of(pattern: str | None) -> bytes:
    if pattern is None:
        return b""
    cells = "".join(pattern.split()) if isinstance(pattern, str) else ""
    if len(cells) != 81 or not 0 < cells.count(".") < 81:
        raise ValueError(f"pattern: expected 81 cells, with '.' for each blank, not {pattern!r}")
    return sum((cell != ".") << bit for bit, cell in enumerate(cells)).to_bytes(11, "little")


def counted(level: Any, name: str, each: int) -> tuple[str, int]:
    count, condition = level if isinstance(level, tuple) and len(level) == 2 else (each, level)
    if not (isinstance(name, str) and isinstance(condition, str)):
        raise TypeError(f"levels[{name!r}]: expected a filter, or a count and one, not {level!r}")
    return condition, whole_number(count, f"levels[{name!r}]")


def levels_of(levels: Levels | None, mix: Mapping[str, int] | None, n: int | None) -> list[Level]:
    each = whole_number(1 if n is None else n, "n")
    if mix is not None:
        if not isinstance(mix, Mapping):
            raise TypeError(f"mix: expected a dict from grades to counts, not {mix!r}")
        for name, count in mix.items():
            index_of(name, "mix", _native.GRADES)
            whole_number(count, f"mix[{name!r}]")
        if levels is not None or n not in (None, sum(mix.values())):
            raise ValueError(
                "mix: it gives the grades and their counts, so expected no n or levels"
            )
        levels = {name: (count, f"grade={name}") for name, count in mix.items()}
    if levels is None:
        return [(None, None, each)]
    if not isinstance(levels, Mapping):
        named = _native.read_levels(levels, None) if isinstance(levels, str) else None
        listed = named or _native.read_levels(str(levels), Path(levels).read_text("utf-8-sig"))
        levels = dict(listed or [])
    return [(name, *counted(level, name, each)) for name, level in levels.items()]


def generate(
    n: int | None = None,
    columns: Names | None = None,
    *,
    grade: str | None = None,
    mix: Mapping[str, int] | None = None,
    levels: Levels | None = None,
    hardest: str | None = None,
    clues: Range | None = None,
    rounds: Range | None = None,
    aims: Mapping[str, Range] | None = None,
    symmetry: str = "none",
    pattern: str | None = None,
    minimal: bool = False,
    order: Names | None = None,
    up_to: str | None = None,
    where: Names | None = None,
    not_in: Puzzles | None = None,
    same_by: str = "form",
    seed: int | None = None,
    time_limit: float | None = None,
    diagonal: bool = False,
    threads: int | None = None,
    progress: Progress = False,
) -> Table:
    """Makes `n` different puzzles. The usual columns are those of `rate`, and solution.

    `mix` has counts by grade in place of `n`, as in {"easy": 50, "hard": 10}.
    `levels` gives `n` for each level of "newspaper", "app", a file, or a dict from names to filters
    or to pairs of a count and a filter. Rows then have their level, and come by level and effort.
    A range is a number, or a pair with both ends included and None for an open one. `aims` has
    ranges for other columns, as in {"se": (7.0, None)}. After `time_limit` seconds it warns, and
    gives the puzzles found so far.
    """
    if mix is not None and grade is not None:
        raise ValueError("mix: it gives the grades and their counts, so expected no grade")
    parts = levels_of(levels, mix, n)
    wanted = sum(count for _, _, count in parts)
    grade_number = _native.ANY if grade is None else index_of(grade, "grade", _native.GRADES)
    team = team_of(diagonal, threads, progress, wanted)
    hardest_pass = _native.ANY if hardest is None else pass_of(hardest, "hardest")
    if order is None:
        holders = (name for name in _native.ORDERS if hardest_pass in order_of(name))
        order = "standard" if hardest is None else next(holders)
    passes = order_of(order, up_to)
    usual = (*USUAL_RATING, "solution", *(() if levels is None else ("level",)))
    listed = headings_of(chosen(columns, usual), passes)
    if not (time_limit is None or (isinstance(time_limit, Real) and time_limit > 0)):
        raise ValueError(f"time_limit: expected seconds above zero, not {time_limit!r}")
    head = (seed_of(seed), *range_of(clues, "clues"), *range_of(rounds, "rounds"), passes)
    symmetry_number = index_of(symmetry, "symmetry", _native.SYMMETRIES)
    aimed = b"" if aims is None else aims_of(aims)
    tail = (hardest_pass, symmetry_number, minimal, pattern_of(pattern), aimed)
    request = REQUEST.pack(*head, grade_number, *tail)

    filters, seconds = filters_of(team, where, not_in, True, same_by), time_limit or math.inf
    # The native module gives the place of each puzzle's level as its origin.
    asked = [name for name in listed.values() if name != "level"]
    sorted_by = () if levels is None else ("effort",)
    plan = plan_of((*asked, *sorted_by, "origin"), passes, team.diagonal)
    table = joined(_native.generate(team, plan, filters, request, parts, seconds), plan)
    if levels is not None:
        sequence = numpy.lexsort((table["effort"], table["origin"]))
        table = {name: values[sequence] for name, values in table.items()}
    made = len(table["origin"])
    table["level"] = numpy.array([name for name, _, _ in parts], object)[table["origin"]]
    table["origin"] = numpy.arange(1, made + 1)  # A generated puzzle comes from no other.
    if made < wanted:
        shortfall = f"the time limit was reached with {made:,} of {wanted:,} puzzles"
        warnings.warn(shortfall, RuntimeWarning, stacklevel=2)
    return {heading: table[name] for heading, name in listed.items()}
