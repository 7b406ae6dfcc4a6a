"""Checks of a contender's output. Each raises an error unless it answers so many puzzles."""

import re
from collections.abc import Callable

from .shell import BenchmarkError, Shell
from .workloads import Workload

Check = Callable[[str, Workload, int], None]

ANY_GRID = re.compile("[.0-9]{81}")
FULL_GRID = re.compile("[1-9]{81}")
GRADES = ("easy", "medium", "hard", "expert", "master", "extreme", "monster", "beyond")
GRADED = re.compile(f"(,classic,ok,[0-9]+)?,({'|'.join(GRADES)}),")

# Whether a line answers a puzzle, for each kind of peer and each of gradoku's commands.
ANSWERS: dict[str, Callable[[str, str, str], object]] = {
    "solver": lambda line, puzzle, solution: solution in line,
    "solve": lambda line, puzzle, solution: solution in line,
    "rater": lambda line, puzzle, solution: (
        solution in line or (puzzle in line and len(line) > 82 and not FULL_GRID.search(line))
    ),
    "se-rater": lambda line, puzzle, solution: re.fullmatch(r"[0-9]+\.[0-9]", line),
    "braid-rater": lambda line, puzzle, solution: re.fullmatch("[0-9]+", line),
    "rate": lambda line, puzzle, solution: line.startswith(puzzle) and GRADED.match(line, 81),
}


def answering(kind: str) -> Check:
    """Lines without a grid, such as headers, are passed over."""

    def check(output: str, workload: Workload, count: int) -> None:
        is_answer, puzzles, solutions = ANSWERS[kind], workload.lines, workload.solutions
        done = 0
        for line in output.split("\n"):
            if done < count and is_answer(line, puzzles[done], solutions[done]):
                done += 1
            elif ANY_GRID.search(line):
                if done == count:
                    raise BenchmarkError("more answers than puzzles")
                raise BenchmarkError(f"a wrong answer for {puzzles[done]}")
        if done < count:
            raise BenchmarkError(f"only {done} answers for {count} puzzles")

    return check


def generated(shell: Shell, *rate_options: str) -> Check:
    """The puzzles must all differ, have one solution, and pass those options of `rate`."""
    rate = ["gradoku", "rate", "-q", "--no-header", "--unique", "--where", "status=ok"]

    def check(output: str, _: Workload, count: int) -> None:
        if shell.text(*rate, *rate_options, feed=output.encode("latin-1")).count("\n") != count:
            raise BenchmarkError(f"not {count} different puzzles of the kind asked for")

    return check
