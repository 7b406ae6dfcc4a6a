"""The calls that have columns of their own: verdicts, explanations and hints."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy
from numpy.typing import NDArray

from . import _native
from ._arguments import Names, Progress, names_of, order_of, team_of, unknown
from ._input import Puzzles, source_of
from ._marks import Marks, marks_of, one_for_each, positions_of
from ._table import Table, chosen

Candidates: TypeAlias = Iterable[Mapping[str, Any]]

VERIFIED = names_of("puzzle,grid,verdict,detail")
CREDITS = names_of("cells_right,cells_wrong,cells_blank")
EXPLAINED = names_of(
    "puzzle,variant,status,detail,grade,hardest,solution,rounds,search,cells,solutions,contradiction"
)
HINTED = names_of("puzzle,variant,status,pass,text,place,remove,pattern,kind,cells,mistakes,step")


def chosen_among(columns: Names | None, usual: tuple[str, ...], *more: str) -> tuple[str, ...]:
    names = chosen(columns, usual)
    for name in names:
        if name not in usual + more:
            raise unknown(name, "columns", usual + more)
    return names


def table_of(records: list[dict[str, Any]], names: tuple[str, ...]) -> Table:
    for record in records:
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
    For partial credit, ask for cells_right, cells_wrong and cells_blank. A grid may stand inside a
    longer text.
    """
    names = chosen_among(columns, VERIFIED, *CREDITS)
    source = source_of(grids, "grids")
    clues = None if puzzles is None else source_of(puzzles)
    if clues is not None and len(clues) != len(source):
        raise ValueError(f"puzzles: expected one for each of {len(source)} grids, not {len(clues)}")
    table = {name: numpy.empty(len(source), object) for name in VERIFIED}
    team = team_of(diagonal, threads, progress, len(source))
    credits = None if {*names}.isdisjoint(CREDITS) else numpy.full((len(source), 3), -1, "i8")
    _native.verify(team, source, clues, None if clues is None else credits, *table.values())
    if credits is not None:
        counts = numpy.where(credits < 0, numpy.nan, credits) if (credits < 0).any() else credits
        table.update(zip(CREDITS, counts.T.copy(), strict=True))
    return {name: table[name] for name in names}


def explain(
    puzzles: Puzzles,
    columns: Names | None = None,
    *,
    short: bool = False,
    board: bool = False,
    marks: Marks = None,
    order: Names = "standard",
    up_to: str | None = None,
    diagonal: bool = False,
    threads: int | None = None,
    progress: Progress = False,
) -> Table:
    """Solves each puzzle step by step. The columns are the keys of `explain --format json`.

    `short` gives one step a round, and only those that the solution needs. `board` adds the grid
    and the candidates to each round. `marks` is as for `rate`.
    """
    source, candidates = positions_of(puzzles, marks)
    names = chosen_among(columns, EXPLAINED if candidates is None else (*EXPLAINED, "marks"))
    team = team_of(diagonal, threads, progress, len(source))
    texts = numpy.empty(len(source), object)
    _native.explain(team, source, order_of(order, up_to), candidates, texts, short, board)
    return table_of([json.loads(text) for text in texts], names)


def ruled_out_of(ruled_out: Iterable[Candidates | None], count: int) -> NDArray[numpy.uint16]:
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


def hint_of(text: str) -> dict[str, Any]:
    record: dict[str, Any] = json.loads(text)
    if record["status"] == "ok":
        step = record.get("step", {})
        record.setdefault("pass", {"solved": "none", "stuck": "search"}.get(record["kind"]))
        record.setdefault("pattern", [])
        record.update(place=step.get("place", []), remove=step.get("remove", []))
    else:
        record["detail"] = record.pop("text")
    return record


def hint(
    puzzles: Puzzles,
    columns: Names | None = None,
    *,
    grids: Puzzles | None = None,
    marks: Puzzles | None = None,
    ruled_out: Iterable[Candidates | None] | None = None,
    order: Names = "standard",
    up_to: str | None = None,
    diagonal: bool = False,
    threads: int | None = None,
    progress: Progress = False,
) -> Table:
    """Gives a hint for each game. The columns are the keys of `gradoku hint --format json`.

    `grids` has the players' digits and `marks` their pencil marks. `ruled_out` has a list of
    candidates for each puzzle, such as all that its earlier hints removed. The columns place and
    remove are those of the step.
    """
    names = chosen_among(columns, HINTED, "grade", "detail")
    source = source_of(puzzles)
    entries = source if grids is None else source_of(grids, "grids")
    one_for_each(entries, len(source), "grids")
    notes = None if marks is None else marks_of(marks)
    one_for_each(source if notes is None else notes, len(source), "marks")
    removed = None if ruled_out is None else ruled_out_of(ruled_out, len(source))
    team = team_of(diagonal, threads, progress, len(source))
    texts = numpy.empty(len(source), object)
    _native.hint(team, source, order_of(order, up_to), notes, texts, entries, removed)
    return table_of([hint_of(text) for text in texts], names)
