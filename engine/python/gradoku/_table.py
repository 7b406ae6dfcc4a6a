"""Tables of the library's columns, which are known here only from the library's own list."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy
from numpy.typing import NDArray

from . import _native
from ._arguments import Names, Team, flag, index_of, names_of, order_of, unknown
from ._input import Puzzles, Source, source_of
from ._marks import MarksSource

Table: TypeAlias = dict[str, NDArray[Any]]


class Column(NamedTuple):
    number: int
    meaning: str
    is_number: bool
    decimals: int
    only_classic: bool
    only_grids: bool


class Plan(NamedTuple):
    order: bytes
    names: tuple[str, ...]
    fields: bytes  # For each name, its column and the pass that it tallies
    empty: Callable[..., NDArray[Any]] = numpy.empty
    se_limit: int = 0
    count_limit: int = 0


class Filters(NamedTuple):
    where: str | None = None
    not_in: bytes = b""  # Canonical forms, end to end
    unique: bool = False
    same_by: int = 0


class Change(NamedTuple):
    """What is done to each puzzle first."""

    kind: int = _native.UNCHANGED
    seed: int = 0
    copies: int = 1
    amount: int = 0  # The clues to add, or the grade to ease to


COLUMNS = {row[0]: Column(number, *row[1:]) for number, row in enumerate(_native.COLUMNS)}
MOST_FIELDS = 100  # The native module has room for these.
STANDARD = order_of("standard")
NO_FILTERS, NO_CHANGE = Filters(), Change()
USUAL_RATING = names_of("puzzle,variant,status,clues,grade,hardest,rounds,left,tallies")


def chosen(columns: Names | None, usual: tuple[str, ...]) -> tuple[str, ...]:
    return usual if columns is None else names_of(columns)


def usual_spelling(name: str) -> str:
    """As in the program, capitals, hyphens and the other names of a pass will do."""
    plain = name.lower().replace("-", "_")
    with suppress(ValueError):
        (number,) = _native.parse_order(plain)
        return _native.PASSES[number]
    return plain if plain in COLUMNS else name


def headings_of(names: tuple[str, ...], order: bytes) -> dict[str, str]:
    """The column under each heading. A name may be HEADING=COLUMN."""
    listed: dict[str, str] = {}
    for item in names:
        heading, _, given = item.rpartition("=")
        is_group = usual_spelling(given) == "tallies" and not heading
        for name in (
            [_native.PASSES[each] for each in order] if is_group else [usual_spelling(given)]
        ):
            if listed.setdefault(heading or name, name) != name:
                raise ValueError(f"columns: {heading or name} is the name of two columns")
    return listed


@lru_cache  # A training loop asks for the same again and again.
def plan_of(names: tuple[str, ...], order: bytes, diagonal: bool, positions: bool = False) -> Plan:
    tallies = {_native.PASSES[number]: number for number in order}
    listed, fields = headings_of(names, order), b""
    if len(listed) > MOST_FIELDS:
        raise ValueError(f"columns: expected at most {MOST_FIELDS}, not {len(listed)}")
    for name in listed.values():
        column = COLUMNS.get("tallies" if name in tallies else name)
        if not column and name in _native.PASSES:
            raise ValueError(f"columns: {name} is not in the order; expected {', '.join(tallies)}")
        if not column or name == "tallies":
            raise unknown(name, "columns", [*COLUMNS, *tallies])
        if diagonal and column.only_classic:
            raise ValueError(f"columns: {name} is defined for classic grids, not diagonal ones")
        if positions and column.only_grids:
            raise ValueError(f"columns: {name} cannot go with marks: it is defined for plain grids")
        if name == "marks" and not positions:
            raise ValueError("columns: only positions have marks; pass marks=True, or the marks")
        fields += bytes([column.number, tallies.get(name, 0)])
    return Plan(order, tuple(listed), fields)


def joined(arrays: list[NDArray[Any]], plan: Plan) -> Table:
    width = len(plan.names)
    if len(arrays) > width:
        arrays = [numpy.concatenate(arrays[field::width]) for field in range(width)]
    return dict(zip(plan.names, arrays, strict=True))


def fill(
    team: Team,
    source: Source,
    plan: Plan,
    filters: Filters = NO_FILTERS,
    change: Change = NO_CHANGE,
    marks: MarksSource = None,
) -> Table:
    if marks is not None and (filters.not_in or filters.unique):
        raise ValueError("not_in and unique cannot go with marks: they compare plain grids")
    return joined(_native.fill(team, source, plan, filters, change, marks), plan)


def forms_of(team: Team, puzzles: Source, same_by: str) -> list[Any]:
    """The canonical form of what stands for each puzzle, or None if that is malformed."""
    if same_by != "form":
        names = ("puzzle", "stalled" if same_by == "expanded" else "solution")
        given, fuller = fill(
            team, puzzles, plan_of(names, order_of("singles"), team.diagonal)
        ).values()
        puzzles = source_of(numpy.where(fuller.astype(bool), fuller, given))
    return list(fill(team, puzzles, plan_of(("canonical",), STANDARD, team.diagonal))["canonical"])


def filters_of(
    team: Team, where: Names | None, not_in: Puzzles | None, unique: bool, same_by: str
) -> Filters:
    if not (where is None or isinstance(where, str)):
        where = " and ".join(f"({condition})" for condition in names_of(where, "where")) or None
    likeness, forms = index_of(same_by, "same_by", _native.LIKENESSES), []
    if not_in is not None:
        forms = forms_of(team._replace(watch=None), source_of(not_in, "not_in"), same_by)
    if None in forms:  # It might have been meant to keep a puzzle out.
        raise ValueError(f"not_in[{forms.index(None)}]: expected a puzzle of 81 cells")
    return Filters(where, "".join(forms).encode(), flag(unique, "unique"), likeness)
