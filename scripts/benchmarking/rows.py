"""Sampling, sorting, JSON Lines and printing, beside a plain `rate`."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from .answers import GRADES, Check, answering
from .markdown import figure, table, text
from .shell import WITH_PEAK, BenchmarkError
from .timing import Bench, Entry, cpu_timed
from .workloads import Workload

SAMPLE = 1000
LARGE_SORT = 10_000_000


def require(holds: bool, what: str) -> None:
    if not holds:
        raise BenchmarkError(f"the rows are not {what}")


def rows_of(output: str) -> list[list[str]]:
    return [line.split(",") for line in output.splitlines()[1:]]


def is_sorted(output: str, workload: Workload, count: int) -> None:
    rows = rows_of(output)
    require(sorted(row[0] for row in rows) == sorted(workload.lines[:count]), "those of the input")
    keys = [(GRADES.index(row[4]), int(row[6])) for row in rows]
    require(keys == sorted(keys), "sorted")


def is_sample(output: str, _: Workload, count: int) -> None:
    require(len(rows_of(output)) == min(SAMPLE, count), "as many as were asked for")


def is_sample_of_grades(output: str, _: Workload, count: int) -> None:
    most = max(Counter(row[4] for row in rows_of(output)).values(), default=0)
    require(min(SAMPLE, count // len(GRADES)) <= most <= SAMPLE, "a sample of each grade")


def is_json(output: str, workload: Workload, count: int) -> None:
    puzzles = [json.loads(line)["puzzle"] for line in output.splitlines()]
    require(puzzles == workload.lines[:count], "those of the input")


def is_book(output: str, _: Workload, count: int) -> None:
    require(output.count("<figure ") == 2 * count, "all printed")


JOBS: dict[str, Check] = {
    "rate": answering("rate"),
    "rate --format jsonl": is_json,
    "rate --sort difficulty": is_sorted,
    f"rate --sample {SAMPLE} --per grade": is_sample_of_grades,
    f"rate --sample {SAMPLE}": is_sample,
    "print --sort grade": is_book,
}
LARGE_JOBS = ("rate --sort difficulty", f"rate --sample {SAMPLE}")


def large_run(bench: Bench, entry: Entry, count: int) -> list[str]:
    large = replace(entry, commands=[WITH_PEAK + entry.commands[0]], count=count, seconds=[])
    bench.run_again(large)
    return [f"`{entry.name}`", figure(large.seconds[0]), figure(bench.shell.peak_mib())]


def section(bench: Bench) -> Iterator[str]:
    entries = bench.race(*(cpu_timed(job, bench.main, check) for job, check in JOBS.items()))
    yield "## Sampling, sorting and printing"
    yield f"One thread, in CPU time, on {text(bench.main.name)} repeated."
    yield table(["Command", "µs a record"], [[f"`{e.name}`", figure(e.cost())] for e in entries])

    wanted = round(LARGE_SORT * min(bench.options.seconds, 1))  # A short trial takes fewer.
    count = bench.main.fit(max(wanted, SAMPLE))
    yield f"Two of them with {count:,} records, in one run."
    rows = [large_run(bench, e, count) for e in entries if e.name in LARGE_JOBS]
    yield table(["Command", "Seconds", "Peak memory, MiB"], rows)
