"""`vary`, and the requests that `generate` serves by climbing."""

from collections.abc import Iterator

from .answers import Check, generated
from .markdown import figure, table, text
from .shell import BenchmarkError, Shell
from .timing import Bench, cpu_timed
from .workloads import Workload

COPIES = 10
PATTERN = "x..x...xx..x.x..x.x..x..x....x......x.x...x.x......x....x..x..x.x..x.x..xx...x..x"

# The options, the puzzles to make, and a filter that they must all pass.
CLIMBS = (
    (f"--pattern {PATTERN}", 100, "clues=26"),
    (f"--pattern {PATTERN} --grade extreme", 100, "clues=26 and grade=extreme"),
    ("--se-range 9.2-9.4", 10, "se>=9.2 and se<=9.4"),
    ("--grade monster", 10, "grade=monster"),
)


def varied(shell: Shell, condition: str, rows_each: int | None) -> Check:
    """`rate` must find that every row meets the condition."""
    rate = ["gradoku", "rate", "-q", "--format", "line", "--where", condition]

    def check(output: str, _: Workload, count: int) -> None:
        rows = output.count("\n") - 1
        sound = shell.text(*rate, feed=output.encode("latin-1")).count("\n") if rows > 0 else -1
        if sound != rows or (rows_each and rows != rows_each * count):
            raise BenchmarkError(f"not the rows asked for, each with {condition}")

    return check


def variations(bench: Bench) -> Iterator[str]:
    checks = {
        f"--disguise {COPIES}": varied(bench.shell, "status=ok", COPIES),
        "--minimise": varied(bench.shell, "minimal=1", 1),
        "--neighbours": varied(bench.shell, "status=ok", None),
    }
    jobs = (cpu_timed(f"vary {how}", bench.main, checks[how], " --seed 1") for how in checks)
    entries = bench.race(*jobs)
    clues = [81 - line.count(".") for line in bench.main.lines[: entries[-1].count]]
    candidates = sum(count * ((82 - count) * 9 - 1) for count in clues) / len(clues)
    yields = ((COPIES, "disguises"), (1, "puzzles"), (candidates, "candidates"))
    rows = [
        [f"`{entry.name}`", figure(entry.cost()), f"{figure(each * 1e6 / entry.cost())} {what}"]
        for entry, (each, what) in zip(entries, yields, strict=True)
    ]
    yield (
        f"One thread, in CPU time, on {text(bench.main.name)}. A candidate neighbour is any\n"
        "grid with one clue taken out and one put in."
    )
    yield table(["Command", "µs a record", "A second"], rows)


def climb(bench: Bench, options: str, count: int, condition: str) -> list[str]:
    shell, found = bench.shell, bench.shell.scratch / "climbed.csv"
    shell.variables["FOUND"] = str(found)
    seconds = shell.seconds(
        f'gradoku generate -q -j1 --seed 1 -n {count} {options} -o "$FOUND"', cpu=True
    )
    generated(shell, "--where", condition)(found.read_text(), Workload(""), count)
    return [f"`generate {options.replace(PATTERN, 'P')}`", str(count), figure(seconds)]


def section(bench: Bench) -> Iterator[str]:
    yield "## Varying and climbing"
    yield from variations(bench)
    requests = CLIMBS if bench.options.seconds >= 1 else CLIMBS[:1]  # A short trial takes one.
    rows = [climb(bench, *request) for request in requests]
    yield f"One thread, in CPU time, in one run. P is the symmetric pattern\n`{PATTERN}`."
    yield table(["Command", "Puzzles", "Seconds"], rows)
