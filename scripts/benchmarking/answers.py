"""Checks of a contender's output. Each raises an error unless it answers so many puzzles."""

import json
import re
from collections import Counter
from collections.abc import Callable

from . import shell
from .workloads import Workload

Check = Callable[[str, Workload, int], None]

SAMPLED = 1000
ANY_GRID = re.compile("[.0-9]{81}")
FULL_GRID = re.compile("[1-9]{81}")
GRADES = ("easy", "medium", "hard", "expert", "master", "extreme", "monster", "beyond")
GRADED = re.compile(f"(?:,classic,ok,[0-9]+)?,({'|'.join(GRADES)}),")

# Whether a line answers a puzzle, for each kind of peer and each of gradoku's commands.
ANSWERS: dict[str, Callable[[str, str, str], object]] = {
    "solver": lambda line, puzzle, solution: solution in line,
    "solve": lambda line, puzzle, solution: solution in line,
    "rater": lambda line, puzzle, solution: (
        solution in line or (puzzle in line and len(line) > 82 and not FULL_GRID.search(line))
    ),
    "se-rater": lambda line, puzzle, solution: re.fullmatch(r"[0-9]+\.[0-9]", line),
    "sukaku-rater": lambda line, puzzle, solution: re.fullmatch(r"[0-9]+\.[0-9]", line),
    "braid-rater": lambda line, puzzle, solution: re.fullmatch("[0-9]+", line),
    "rate": lambda line, puzzle, solution: line.startswith(puzzle) and GRADED.match(line, 81),
    "jsonl": lambda line, puzzle, solution: json.loads(line)["puzzle"] == puzzle,
}


def require(holds: object, fault: str) -> None:
    if not holds:
        raise shell.BenchmarkError(fault)


def answering(kind: str) -> Check:
    """Lines without a grid, such as headers, are passed over."""

    def check(output: str, workload: Workload, count: int) -> None:
        is_answer, puzzles, solutions = ANSWERS[kind], workload.lines, workload.solutions
        done = 0
        for line in output.split("\n"):
            if done < count and is_answer(line, puzzles[done], solutions[done]):
                done += 1
            elif ANY_GRID.search(line):
                require(done < count, "more answers than puzzles")
                raise shell.BenchmarkError(f"a wrong answer for {puzzles[done]}")
        require(done == count, f"only {done} answers for {count} puzzles")

    return check


def made(*filters: str, each: int = 1) -> Check:
    """So many puzzles for each, or with 0 any number. All pass these options of `rate`."""
    rate = ["gradoku", "rate", "-q", "--format", "line", "--where", "status=ok", *filters]

    def check(output: str, _: Workload, count: int) -> None:
        rows = sum(bool(ANY_GRID.search(line)) for line in output.split("\n"))
        wanted, sound = each * count or rows, shell.text(*rate, feed=output).count("\n")
        require(rows <= wanted == sound, f"not {wanted} different puzzles of the kind asked for")

    return check


def is_sorted(output: str, workload: Workload, count: int) -> None:
    rows = [line.split(",") for line in output.splitlines()[1:]]
    require(sorted(row[0] for row in rows) == sorted(workload.lines[:count]), "other puzzles")
    keys = [(GRADES.index(row[4]), int(row[6])) for row in rows]
    require(keys == sorted(keys), "the rows are not sorted")


def is_sample(output: str, _: Workload, count: int) -> None:
    require(output.count("\n") - 1 == min(SAMPLED, count), "a sample of another size")


def is_sample_of_grades(output: str, _: Workload, count: int) -> None:
    most = max(Counter(GRADED.findall(output)).values(), default=0)
    require(min(SAMPLED, count // len(GRADES)) <= most <= SAMPLED, "no sample of each grade")


def is_book(output: str, _: Workload, count: int) -> None:
    require(output.count("<figure ") == 2 * count, "not all puzzles are printed")
