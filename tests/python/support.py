"""The expected files, and the program, against which the package is checked."""

import csv
import gzip
import io
import os
import subprocess
from itertools import repeat
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXPECTED = ROOT / "tests/expected"


def columns_of(text, delimiter=","):
    header, *rows = csv.reader(io.StringIO(text), delimiter=delimiter)
    return {name: [row[i] for row in rows] for i, name in enumerate(header)}


def expected(name):
    return columns_of((EXPECTED / name).read_text(), "\t" if name.endswith(".tsv") else ",")


def as_written(table):
    """The table as the program would write it."""

    def field(name, value, status):
        if value is None or value != value:
            return ""
        if isinstance(value, list):
            return " ".join(map(str, value)) if status == "ok" else ""
        if isinstance(value, float):
            return f"{value:.1f}" if name.split("_")[0] == "se" else f"{value:.0f}"
        return str(value)

    statuses = table.get("status", repeat("ok"))
    return {
        name: [field(name, *pair) for pair in zip(values.tolist(), statuses, strict=False)]
        for name, values in table.items()
    }


def assert_written_as(table, wanted):
    assert list(table) == list(wanted)
    assert as_written(table) == wanted


def program(*words, lines=()):
    command = [os.environ.get("GRADOKU", ROOT / "build/gradoku"), *words, "-q"]
    # A sanitized program has the runtime that is preloaded for Python.
    variables = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
    feed = "".join(f"{line}\n" for line in lines)
    done = subprocess.run(command, input=feed, capture_output=True, text=True, env=variables)
    assert done.stdout, done.stderr
    return done.stdout


with gzip.open(ROOT / "datasets/starter-40k.txt.gz", "rt") as file:
    PUZZLES = file.read().split()  # All are `ok`.
PUZZLE = PUZZLES[0]
EVERY_STATUS = [*expected("statuses.csv")["puzzle"], PUZZLE[:80], *PUZZLES[:20]]
# Their Sudoku Explainer ratings need nested chains.
SLOW = expected("se-nested.tsv")["puzzle"]
