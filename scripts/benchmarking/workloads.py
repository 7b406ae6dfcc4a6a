"""The inputs that contenders are timed on."""

import gzip
import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from . import shell
from .options import name_of, options

SAMPLE = 100_000  # So many puzzles make a workload that is slow to prepare.
BUNCH = 500
UNITS = [
    *([9 * row + i for i in range(9)] for row in range(9)),
    *([9 * i + column for i in range(9)] for column in range(9)),
    *([box // 3 * 27 + box % 3 * 3 + i // 3 * 9 + i % 3 for i in range(9)] for box in range(9)),
]


class Workload(NamedTuple):
    """Lines of input. A generator has none, and is just told a count."""

    name: str = ""
    lines: Sequence[str] = ()
    solutions: Sequence[str] = ()
    header: Sequence[str] = ()
    packed: bytes = b""  # All the lines, perhaps as gzip, if they come only in whole copies
    repeatable: bool = True

    def fit(self, count: int) -> int:
        """The nearest count that can be written."""
        if self.packed:
            return count + -count % len(self.lines)
        return count if self.repeatable else self.distinct(count)

    def distinct(self, count: int) -> int:
        return min(count, len(self.lines) or count)

    def write(self, count: int) -> None:
        shell.variables["COUNT"] = str(count)
        copies, rest = divmod(count, len(self.lines) or count)
        whole = [self.packed or joined(self.lines)] * copies if copies else []
        with shell.INPUT.open("wb") as file:
            file.writelines([joined(self.header), *whole, joined(self.lines[:rest])])

    def run(self, command: str, count: int = 0) -> shell.Run:
        """By default, on each line once."""
        self.write(count or len(self.lines))
        return shell.run(command)


def joined(lines: Sequence[str]) -> bytes:
    return "\n".join([*lines, ""]).encode()


def shuffled(lines: str) -> list[str]:
    """The same in every run. Corpora are often sorted; once shuffled, any prefix is fair."""
    seeded = random.Random(1)
    return sorted(filter(None, lines.splitlines()), key=lambda _: seeded.random())


def solves(solution: str, puzzle: str) -> bool:
    return (
        len(solution) == len(puzzle)
        and all(clue in (".", digit) for clue, digit in zip(puzzle, solution, strict=True))
        and all({solution[cell] for cell in unit} == set("123456789") for unit in UNITS)
    )


@cache
def load(corpus: Path) -> Workload:
    with shell.blaming(f"{corpus}: every puzzle must have one solution"):
        rows = shuffled(
            shell.text("gradoku", "solve", "-q", "--strict", "--no-header", "--", corpus)
        )
    puzzles, solutions = ([row.split(",")[column] for row in rows] for column in (0, 3))
    if not rows:
        raise shell.BenchmarkError(f"{corpus}: no puzzles")
    if not all(map(solves, solutions[:1000], puzzles)):
        raise shell.BenchmarkError(f"{corpus}: gradoku's solutions break the rules")
    return Workload(name_of(corpus), puzzles, solutions)


def main() -> Workload:
    return load(options.corpora[0])


def hardest() -> Workload | None:
    return load(options.corpora[-1]) if options.corpora[1:] else None


@cache
def extreme() -> Workload:
    """The puzzles of that grade in a sample of the main corpus."""
    command = 'gradoku rate -q --where grade=extreme --format line "$IN"'
    return Workload(main().name, main().run(command, main().distinct(SAMPLE)).output.split())


def gzipped(corpus: Workload, bunch: Workload | None = None) -> Workload:
    """A sample of the corpus, with a run of the other's puzzles in its middle."""
    lines, solutions = [*corpus.lines[:SAMPLE]], [*corpus.solutions[:SAMPLE]]
    if bunch:
        middle = len(lines) // 2
        lines[middle:middle] = bunch.lines[:BUNCH]
        solutions[middle:middle] = bunch.solutions[:BUNCH]
    return Workload(corpus.name, lines, solutions, packed=gzip.compress(joined(lines), 6))


def blocked(corpus: Workload) -> Workload:
    """The same sample, in the blocked gzip that gradoku writes."""
    corpus.run('gradoku solve -q --format line "$IN" -o "$OUT.gz"', corpus.distinct(SAMPLE))
    packed = shell.OUTPUT.with_suffix(".gz").read_bytes()
    return corpus._replace(lines=corpus.lines[:SAMPLE], packed=packed)


def solved(corpus: Workload) -> Workload:
    rows = list(map(",".join, zip(corpus.lines[:SAMPLE], corpus.solutions, strict=False)))
    return Workload(corpus.name, rows, header=["puzzle,solution"])


def rated(corpus: Workload) -> Workload:
    rows = corpus.run('gradoku rate -q "$IN"', corpus.distinct(SAMPLE)).output.splitlines()
    return Workload(corpus.name, rows[1:], header=rows[:1])


def marked(corpus: Workload) -> Workload:
    command = 'gradoku rate -q --marks --no-header --columns marks "$IN"'
    return Workload(corpus.name, corpus.run(command, corpus.distinct(SAMPLE)).output.split())
