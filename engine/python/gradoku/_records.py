"""The calls that have columns of their own: verdicts, explanations and hints."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy
from numpy.typing import NDArray

from . import _native
from ._arguments import Names, Progress, Team, names_of, order_of, team_of, unknown
from ._input import Puzzles, Source, source_of
from ._table import Table, chosen

Candidates: TypeAlias = Iterable[Mapping[str, Any]]

VERIFIED = names_of("puzzle,grid,verdict,detail")
EXPLAINED = names_of(
    "puzzle,variant,status,detail,grade,hardest,solution,rounds,search,cells,solutions,contradiction"
)
HINTED = names_of("puzzle,variant,status,pass,text,place,remove,pattern")


class Style(NamedTuple):
    is_hint: bool = False
    short: bool = False
    board: bool = False
    ruled_out: NDArray[numpy.uint16] | None = None


def chosen_among(columns: Names | None, usual: tuple[str, ...]) -> tuple[str, ...]:
    names = chosen(columns, usual)
    for name in names:
        if name not in usual:
            raise unknown(name, "columns", usual)
    return names


def explained(
    team: Team, source: Source, order: bytes, style: Style, names: tuple[str, ...]
) -> Table:
    records = numpy.empty(len(source), object)
    _native.explain(team, source, order, style, records)
    for row, text in enumerate(records):
        records[row] = record = json.loads(text)
        record["puzzle"] = record["puzzle"] or None
    return {
        name: numpy.fromiter((record.get(name) for record in records), object) for name in names
    }


def verify(
    grids: Puzzles,
    puzzles: Puzzles | None = None,
    columns: Names | None = None,
    *,
    diagonal: bool = False,
    threads: int | None = None,
    progress: Progress = False,
) -> Table:
    """Judges filled grids by the rules, and by the clues of their puzzles if those are given.

    The columns are puzzle, grid, verdict (correct, incomplete, wrong or malformed) and detail.
    """
    names = chosen_among(columns, VERIFIED)
    source = source_of(grids, "grids")
    clues = None if puzzles is None else source_of(puzzles)
    if clues is not None and len(clues) != len(source):
        raise ValueError(f"puzzles: expected one for each of {len(source)} grids, not {len(clues)}")
    table = {name: numpy.empty(len(source), object) for name in VERIFIED}
    team = team_of(diagonal, threads, progress, len(source))
    _native.verify(team, source, clues, *table.values())
    return {name: table[name] for name in names}


def explain(
    puzzles: Puzzles,
    columns: Names | None = None,
    *,
    short: bool = False,
    board: bool = False,
    order: Names = "standard",
    up_to: str | None = None,
    diagonal: bool = False,
    threads: int | None = None,
    progress: Progress = False,
) -> Table:
    """Solves each puzzle step by step. The columns are the keys of `explain --format json`.

    `short` gives one step a round, and only those that the solution needs. `board` adds the grid
    and the candidates to each round.
    """
    names = chosen_among(columns, EXPLAINED)
    source = source_of(puzzles)
    team = team_of(diagonal, threads, progress, len(source))
    return explained(team, source, order_of(order, up_to), Style(short=short, board=board), names)


def marks_of(ruled_out: Iterable[Candidates | None], count: int) -> NDArray[numpy.uint16]:
    expected = "ruled_out: expected a list for each puzzle, of such as {'cell': 'r4c2', 'digit': 7}"
    lists = list(ruled_out)
    if len(lists) != count:
        raise ValueError(f"{expected}; not {len(lists)} items for {count} puzzles")
    marks = numpy.zeros((count, 9, 9), numpy.uint16)
    for grid, candidates in zip(marks, lists, strict=True):
        for item in () if candidates is None else candidates:
            text = f"{item.get('cell')}={item.get('digit')}" if isinstance(item, Mapping) else ""
            if not (match := re.fullmatch("r([1-9])c([1-9])=([1-9])", text)):
                raise ValueError(f"{expected}; not {item!r}")
            row, column, digit = (int(number) - 1 for number in match.groups())
            grid[row, column] |= 1 << digit
    return marks


def hint(
    puzzles: Puzzles,
    columns: Names | None = None,
    *,
    ruled_out: Iterable[Candidates | None] | None = None,
    order: Names = "standard",
    up_to: str | None = None,
    diagonal: bool = False,
    threads: int | None = None,
    progress: Progress = False,
) -> Table:
    """Gives a next step for each grid: puzzle, variant, status, pass, text, place, remove, pattern.

    The last three are lists of candidates. `ruled_out` has such a list for each grid: all that its
    earlier hints removed.
    """
    names = chosen_among(columns, HINTED)
    source = source_of(puzzles)
    marks = None if ruled_out is None else marks_of(ruled_out, len(source))
    team = team_of(diagonal, threads, progress, len(source))
    return explained(team, source, order_of(order, up_to), Style(True, ruled_out=marks), names)
