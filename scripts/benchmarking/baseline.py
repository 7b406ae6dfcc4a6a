"""Every command beside another build of gradoku."""

import shlex
from collections.abc import Callable, Iterator
from typing import NamedTuple

from . import shell, workloads
from .markdown import Row, table, text
from .options import name_of, options
from .timing import Entry, race
from .workloads import Workload


class Job(NamedTuple):
    command: str
    input_from: Callable[[Workload], Workload] = lambda corpus: corpus
    has_isa: bool = True


ROWS = {
    "rate": Job('rate "$IN"'),
    "columns": Job('rate --columns puzzle,grade,hardest "$IN"'),
    "se": Job('rate --se "$IN"'),
    "required": Job('rate --required "$IN"'),
    "basics": Job('rate --order basics "$IN"'),
    "where": Job("rate --where 'grade>=expert and clues<=24' \"$IN\""),
    "unique": Job('rate --unique "$IN"', lambda corpus: corpus._replace(repeatable=False)),
    "solve": Job('solve "$IN"'),
    "gzip": Job('solve "$IN" -o "$OUT.gz"', workloads.gzipped),
    "bgzf": Job('solve "$IN" -o "$OUT.gz"', workloads.blocked),
    "count": Job('solve --count 100 "$IN"'),
    "empty": Job('solve --count 10000 "$IN"', lambda _: Workload("", ["." * 81])),
    "stats": Job('stats "$IN"', workloads.rated, has_isa=False),
    "verify": Job('verify "$IN"', workloads.solved, has_isa=False),
    "generate": Job('generate --seed 1 -n "$COUNT"', lambda _: Workload()),
    "explain": Job('explain "$IN"'),
    "split": Job('split "$IN" -o "$OUT"', has_isa=False),
}


def compare(name: str, workload: Workload, isas: list[str]) -> Row:
    job, programs = ROWS[name], (shlex.quote(str(options.baseline)), "gradoku")
    choices = ["", *(f"--isa {isa}" for isa in isas if job.has_isa)]
    commands = [f"{program} {job.command} -q -j1 {isa}" for isa in choices for program in programs]
    (entry,) = race(Entry(f"{name} on {workload.name}", workload, commands, cpu_time=True))
    with shell.blaming(entry.name):
        outputs = {workload.run(each, workload.distinct(entry.count)).output for each in commands}
    ratios = (old / new for old, new in zip(entry.seconds[::2], entry.seconds[1::2], strict=True))
    outcome = "same" if len(outputs) == 1 else "**differs**"
    return [name, text(workload.name), outcome, entry.cost(), entry.count, *ratios]


def section() -> Iterator[str]:
    in_baseline = shell.instruction_sets(options.baseline)
    isas = [isa for isa in shell.instruction_sets() if isa in in_baseline]
    rows = [
        compare(name, job.input_from(workloads.load(corpus)), isas)
        for name, job in ROWS.items()
        for corpus in options.corpora
        if not options.rows or {name, f"{name}:{name_of(corpus)}"} & {*options.rows}
    ]
    yield "How many times as fast this build is, with each `--isa`. One thread, in CPU time."
    titles = ["Row", "Input", "Output", "Baseline, µs a puzzle", "Puzzles", "auto", *isas]
    yield table(titles, rows, words=3)
