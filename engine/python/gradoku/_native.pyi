from typing import Any

from numpy.typing import NDArray

from ._arguments import Team
from ._input import Source
from ._marks import MarksSource
from ._table import Filters, Plan

VERSION: str
# By number: a column's name, its meaning, whether it is a number, its decimals, and the two limits
COLUMNS: list[tuple[str, str, bool, int, bool, bool]]
# Names, by their values in gradoku.h
PASSES: list[str]
GRADES: list[str]
ORDERS: list[str]
SYMMETRIES: list[str]
ANY: int
UNCHANGED: int
DISGUISED: int
MINIMISED: int
NEIGHBOURS: int

def parse_order(text: str, /) -> bytes: ...

# These two give the result in one part or more, each with an array for every field. The variation
# is a change, its seed, and the rows for each puzzle. The mix is of requests and their counts.
def fill(
    team: Team,
    puzzles: Source,
    plan: Plan,
    filters: Filters,
    variation: tuple[int, int, int],
    marks: MarksSource,
    /,
) -> list[NDArray[Any]]: ...
def generate(
    team: Team, plan: Plan, filters: Filters, mix: list[tuple[bytes, int]], seconds: float, /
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
