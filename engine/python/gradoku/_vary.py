"""The calls that make other puzzles from those that are given."""

from typing import TYPE_CHECKING, TypedDict

from . import _native
from ._arguments import Names, Progress, index_of, order_of, seed_of, team_of, whole_number
from ._input import Puzzles, source_of
from ._table import Change, Table, chosen, fill, filters_of, plan_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

VARIED = ("puzzle", "variant", "status", "solution", "origin")


class Options(TypedDict, total=False):
    """The keywords that all these calls take, which are as for `rate`."""

    order: Names
    where: Names | None
    not_in: Puzzles | None
    unique: bool
    same_by: str
    diagonal: bool
    threads: int | None
    progress: Progress


def vary(
    puzzles: Puzzles,
    change: Change,
    columns: Names | None,
    *,
    order: Names = "standard",
    where: Names | None = None,
    not_in: Puzzles | None = None,
    unique: bool = False,
    same_by: str = "form",
    diagonal: bool = False,
    threads: int | None = None,
    progress: Progress = False,
) -> Table:
    source = source_of(puzzles)
    team = team_of(diagonal, threads, progress, change.copies * len(source))
    plan = plan_of(chosen(columns, VARIED), order_of(order), team.diagonal)
    return fill(team, source, plan, filters_of(team, where, not_in, unique, same_by), change)


def canonical(
    puzzles: Puzzles, columns: Names | None = None, **options: "Unpack[Options]"
) -> Table:
    """Gives puzzle, variant, status and canonical, which is the same for all disguises of one."""
    names = chosen(columns, ("puzzle", "variant", "status", "canonical"))
    return vary(puzzles, Change(), names, **options)


def disguise(
    puzzles: Puzzles,
    n: int = 1,
    *,
    columns: Names | None = None,
    seed: int | None = None,
    **options: "Unpack[Options]",
) -> Table:
    """Gives `n` random equivalent forms of each puzzle.

    The usual columns are puzzle, variant, status, solution, and origin, which counts the given
    puzzles from 1. Any column of `rate` may be chosen, and describes the new form. The options
    are order, where, not_in, unique, same_by, diagonal, threads and progress, as for `rate`.
    """
    change = Change(_native.DISGUISED, seed_of(seed), whole_number(n, "n", most=2**31))
    return vary(puzzles, change, columns, **options)


def minimise(
    puzzles: Puzzles,
    columns: Names | None = None,
    *,
    seed: int | None = None,
    **options: "Unpack[Options]",
) -> Table:
    """Takes clues out of each puzzle until none can go. The rest is as for `disguise`."""
    return vary(puzzles, Change(_native.MINIMISED, seed_of(seed)), columns, **options)


def add_clues(
    puzzles: Puzzles,
    n: int,
    columns: Names | None = None,
    *,
    seed: int | None = None,
    **options: "Unpack[Options]",
) -> Table:
    """Adds `n` clues of its solution to each puzzle, at random. The rest is as for `disguise`.

    A puzzle with fewer blanks gives a warning and no row.
    """
    change = Change(_native.WITH_CLUES, seed_of(seed), amount=whole_number(n, "n", most=81))
    return vary(puzzles, change, columns, **options)


def ease_to(
    puzzles: Puzzles,
    grade: str,
    columns: Names | None = None,
    *,
    seed: int | None = None,
    **options: "Unpack[Options]",
) -> Table:
    """Adds a few clues to each puzzle, to give it just that grade. The rest is as for `disguise`.

    Where no such clues are found, there is a warning and no row.
    """
    change = Change(_native.EASED, seed_of(seed), amount=index_of(grade, "grade", _native.GRADES))
    return vary(puzzles, change, columns, **options)


def neighbours(
    puzzles: Puzzles, columns: Names | None = None, **options: "Unpack[Options]"
) -> Table:
    """Gives every other puzzle that is made by taking out one clue and putting in one.

    The rest is as for `disguise`. A puzzle that is not ok gives one row, with its status.
    """
    return vary(puzzles, Change(_native.NEIGHBOURS), columns, **options)


def all_minimals(
    puzzles: Puzzles, columns: Names | None = None, **options: "Unpack[Options]"
) -> Table:
    """Gives every minimal puzzle within each. The rest is as for `neighbours`.

    Their number grows very fast with the clues that are to spare.
    """
    return vary(puzzles, Change(_native.ALL_MINIMALS), columns, **options)
