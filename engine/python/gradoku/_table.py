"""Tables of the library's columns, which are known here only from the library's own list."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

import numpy
from numpy.typing import NDArray

from . import _native
from ._arguments import Names, Team, flag, names_of, order_of, unknown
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


COLUMNS = {row[0]: Column(number, *row[1:]) for number, row in enumerate(_native.COLUMNS)}
STANDARD = order_of("standard")
NO_FILTERS = Filters()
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


@lru_cache  # A training loop asks for the same again and again.
def plan_of(names: tuple[str, ...], order: bytes, diagonal: bool, positions: bool = False) -> Plan:
    tallies = {_native.PASSES[number]: number for number in order}
    groups = (tallies if name == "tallies" else [name] for name in map(usual_spelling, names))
    names, fields = tuple(dict.fromkeys(chain.from_iterable(groups))), b""
    for name in names:
        column = COLUMNS.get("tallies" if name in tallies else name)
        if not column and name in _native.PASSES:
            raise ValueError(f"columns: {name} is not in the order; expected {', '.join(tallies)}")
        if not column:
            raise unknown(name, "columns", [*COLUMNS, *tallies])
        if diagonal and column.only_classic:
            raise ValueError(f"columns: {name} is defined for classic grids, not diagonal ones")
        if positions and column.only_grids:
            raise ValueError(f"columns: {name} cannot go with marks: it is defined for plain grids")
        if name == "marks" and not positions:
            raise ValueError("columns: only positions have marks; pass marks=True, or the marks")
        fields += bytes([column.number, tallies.get(name, 0)])
    return Plan(order, names, fields)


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
    variation: tuple[int, int, int] = (_native.UNCHANGED, 0, 1),
    marks: MarksSource = None,
) -> Table:
    if marks is not None and (filters.not_in or filters.unique):
        raise ValueError("not_in and unique cannot go with marks: they compare plain grids")
    return joined(_native.fill(team, source, plan, filters, variation, marks), plan)


def filters_of(team: Team, where: Names | None, not_in: Puzzles | None, unique: bool) -> Filters:
    if not (where is None or isinstance(where, str)):
        where = " and ".join(f"({condition})" for condition in names_of(where, "where")) or None
    forms = []
    if not_in is not None:
        plan = plan_of(("canonical",), STANDARD, team.diagonal)
        listed = source_of(not_in, "not_in")
        forms = fill(team._replace(watch=None), listed, plan)["canonical"].tolist()
    if None in forms:  # It might have been meant to keep a puzzle out.
        raise ValueError(f"not_in[{forms.index(None)}]: expected a puzzle of 81 cells")
    return Filters(where, "".join(forms).encode(), flag(unique, "unique"))
