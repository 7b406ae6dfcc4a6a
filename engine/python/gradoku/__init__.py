"""Rates, solves, explains and generates Sudoku puzzles, in batches and on all cores.

    frame = pandas.DataFrame(gradoku.rate(puzzles, columns=["grade", "effort"]))

Puzzles are any sequence of strings, or an integer array of shape (n, 81) or (n, 9, 9) with 0 for a
blank. A result is a dict from column names to NumPy arrays. A bad or missing puzzle is a row with
its status, and with None or NaN for what it lacks.

`where`, `not_in` and `unique` drop rows, as the program's filters do. The column origin then says
which puzzles are left.

`threads` limits the cores that a call uses. `progress` is True for a line on standard error, or a
function that takes the number of puzzles done and the total.
"""

from . import _native, _table
from ._calls import digits, rate, solve
from ._generate import generate
from ._input import Puzzles
from ._records import explain, hint, verify
from ._table import Table
from ._vary import add_clues, all_minimals, canonical, disguise, ease_to, minimise, neighbours

__all__ = [
    "CELL_GRADES",
    "CELL_PASSES",
    "COLUMNS",
    "GRADES",
    "Puzzles",
    "Table",
    "add_clues",
    "all_minimals",
    "canonical",
    "digits",
    "disguise",
    "ease_to",
    "explain",
    "generate",
    "hint",
    "minimise",
    "minimize",
    "neighbors",
    "neighbours",
    "rate",
    "solve",
    "verify",
]

__version__ = _native.VERSION

COLUMNS = {name: column.meaning for name, column in _table.COLUMNS.items()}
GRADES = tuple(_native.GRADES)

# The names of the codes in cell_grade and cell_pass
CELL_GRADES = dict(enumerate(["clue", *GRADES]))
CELL_PASSES = {**dict(enumerate(["clue", *_native.PASSES])), 255: "search"}

minimize = minimise
neighbors = neighbours
