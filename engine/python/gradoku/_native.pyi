from typing import Any

from numpy.typing import NDArray

from ._arguments import Team
from ._input import Source
from ._marks import MarksSource
from ._table import Change, Filters, Plan

VERSION: str
# By number: a column's name, its meaning, whether it is a number, its decimals, and the two limits
COLUMNS: list[tuple[str, str, bool, int, bool, bool]]
# Names, by their values in gradoku.h
PASSES: list[str]
GRADES: list[str]
ORDERS: list[str]
SYMMETRIES: list[str]
LIKENESSES: list[str]
ANY: int
UNCHANGED: int
DISGUISED: int
MINIMISED: int
WITH_CLUES: int
EASED: int
NEIGHBOURS: int
ALL_MINIMALS: int

def parse_order(text: str, /) -> bytes: ...

# The names and filters in a text, or with none those of a built-in set, if there is such a set.
def read_levels(origin: str, text: str | None, /) -> list[tuple[str, str]] | None: ...

# These two give the result in one part or more, each with an array for every field. A level is a
# name, a filter and a count.
def fill(
    team: Team,
    puzzles: Source,
    plan: Plan,
    filters: Filters,
    change: Change,
    marks: MarksSource,
    /,
) -> list[NDArray[Any]]: ...
def generate(
    team: Team,
    plan: Plan,
    filters: Filters,
    request: bytes,
    levels: list[tuple[str | None, str | None, int]],
    seconds: float,
    /,
) -> list[NDArray[Any]]: ...
def verify(
    team: Team,
    grids: Source,
    puzzles: Source | None,
    credits: NDArray[Any] | None,
    /,
    *columns: NDArray[Any],
) -> None: ...

# Each record becomes a string of JSON.
def explain(
    team: Team,
    puzzles: Source,
    order: bytes,
    marks: MarksSource,
    records: NDArray[Any],
    short: bool,
    board: bool,
    /,
) -> None: ...
def hint(
    team: Team,
    puzzles: Source,
    order: bytes,
    marks: MarksSource,
    records: NDArray[Any],
    grids: Source,
    ruled_out: NDArray[Any] | None,
    /,
) -> None: ...
