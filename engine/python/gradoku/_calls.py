"""The calls that give columns for the given puzzles."""

import math
from numbers import Real
from typing import Any

import numpy
from numpy.typing import NDArray

from ._arguments import Names, Progress, names_of, order_of, team_of, whole_number
from ._input import Puzzles, source_of
from ._marks import Marks, positions_of
from ._records import explain
from ._table import STANDARD, USUAL_RATING, Table, chosen, fill, filters_of, plan_of


def rate(
    puzzles: Puzzles,
    columns: Names | None = None,
    *,
    add: Names | None = None,
    marks: Marks = None,
    order: Names = "standard",
    up_to: str | None = None,
    se_up_to: float | None = None,
    where: Names | None = None,
    not_in: Puzzles | None = None,
    unique: bool = False,
    same_by: str = "form",
    diagonal: bool = False,
    threads: int | None = None,
    progress: Progress = False,
) -> Table:
    """Rates each puzzle, computing only what the columns need.

    The usual columns are puzzle, variant, status, clues, grade, hardest, rounds, left, and the
    tally of each pass of the order. `add` puts more after them; gradoku.COLUMNS lists them all.
    `up_to` cuts the order after that pass. `se_up_to` stops a puzzle once its `se` is known to be
    that or more. `marks` makes each puzzle a position: it has their pencil marks, or is True if
    the puzzles are pencil marks themselves.
    """
    source, candidates = positions_of(puzzles, marks)
    usual = USUAL_RATING if candidates is None else (*USUAL_RATING, "marks")
    tenths = 0
    if se_up_to is not None:
        if not (isinstance(se_up_to, Real) and 1 <= se_up_to <= 20):
            raise ValueError(f"se_up_to: expected a rating from 1.0 to 20.0, not {se_up_to!r}")
        tenths = math.ceil(round(10 * se_up_to, 4))
        usual = (*usual, "se", "se_bound")
    team = team_of(diagonal, threads, progress, len(source))
    names = chosen(columns, usual) + (() if add is None else names_of(add, "add"))
    plan = plan_of(names, order_of(order, up_to), team.diagonal, candidates is not None)
    filters = filters_of(team, where, not_in, unique, same_by)
    return fill(team, source, plan._replace(se_limit=tenths), filters, marks=candidates)


def solve(
    puzzles: Puzzles,
    columns: Names | None = None,
    *,
    count: int | None = None,
    marks: Marks = None,
    where: Names | None = None,
    not_in: Puzzles | None = None,
    unique: bool = False,
    same_by: str = "form",
    diagonal: bool = False,
    threads: int | None = None,
    progress: Progress = False,
) -> Table:
    """Gives puzzle, variant, status, and the solution where there is only one.

    `count` adds the column solutions: how many there are, counting no further than that.
    `marks` is as for `rate`.
    """
    usual: tuple[str, ...] = ("puzzle", "variant", "status", "solution")
    limit = 0
    if count is not None:
        usual, limit = (*usual, "solutions"), whole_number(count, "count", 1)
    source, candidates = positions_of(puzzles, marks)
    usual = usual if candidates is None else (*usual, "marks")
    team = team_of(diagonal, threads, progress, len(source))
    plan = plan_of(chosen(columns, usual), STANDARD, team.diagonal, candidates is not None)
    filters = filters_of(team, where, not_in, unique, same_by)
    return fill(team, source, plan._replace(count_limit=limit), filters, marks=candidates)


def digits(grids: Puzzles) -> NDArray[numpy.uint8]:
    """Gives grids as an array of shape (n, 81), with 0 for a blank. A missing one is all 0.

    A malformed one raises ValueError.
    """
    source = source_of(grids, "grids")
    texts: Any = rate(source, ["puzzle"])["puzzle"]
    for row in numpy.flatnonzero(~texts.astype(bool)):
        if source[row] is not None:
            detail = explain(source[row : row + 1])["detail"][0]
            raise ValueError(f"grids[{row}]: {detail.partition(': ')[2].removesuffix('.')}")
    letters = numpy.array([text or "" for text in texts], "S81").view(numpy.uint8)
    return numpy.maximum(letters, ord("0")).reshape(-1, 81) - numpy.uint8(ord("0"))
