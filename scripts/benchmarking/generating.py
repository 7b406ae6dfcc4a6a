"""The generator beside its peers. A contender is a command that makes $COUNT puzzles."""

import time
from collections.abc import Iterator
from itertools import takewhile

from .answers import GRADES, generated
from .markdown import figure, table, text
from .shell import WITH_PEAK
from .tables import CORES
from .timing import Bench, Entry, own
from .workloads import Workload

VARIANTS = ("", " --diagonal")
GENERATE = 'gradoku generate -q --seed 1 -n "$COUNT"'
NO_INPUT = Workload("")


def speeds(bench: Bench) -> str:
    peers = [
        Entry(peer.name, NO_INPUT, [peer.command], generated(bench.shell))
        for peer in bench.options.peers_of("generator")
    ]
    ours = []
    for variant in VARIANTS:
        for grade in ("", *GRADES[: GRADES.index("monster")]):
            options = (grade and f" --grade {grade}") + variant
            check = generated(
                bench.shell, *((grade and f"--where grade={grade}") + variant).split()
            )
            ours.append(Entry(f"generate{options}", NO_INPUT, [f"{GENERATE} -j1{options}"], check))
    bench.race(*peers, *ours)
    rows = [["The peer's own time, µs", "", *(figure(p.cost()) for p in peers)]] if peers else []
    for entry in ours:
        ratios = (figure(peer.cost() / entry.cost()) for peer in peers)
        rows.append([f"`{entry.name}`", figure(entry.cost()), *ratios])
    return table(["Command", "µs a puzzle", *(f"Against {text(p.name)}" for p in peers)], rows)


def scaling(bench: Bench) -> str:
    commands, shell = [GENERATE, f"{GENERATE} -j1"], bench.shell
    (entry,) = bench.race(
        Entry("generate, threaded", NO_INPUT, commands, generated(shell)), length=3
    )
    peaks = []
    for count in (entry.count, 10 * entry.count):
        NO_INPUT.write(shell, count)
        shell.seconds(WITH_PEAK + GENERATE)
        peaks.append(figure(shell.peak_mib()))
    return (
        f"On {CORES} threads, `generate` makes {entry.count:,} puzzles"
        f" {figure(entry.cost(1) / entry.cost())} times as fast as on one. Its peak memory is"
        f" {peaks[0]} MiB,\nand {peaks[1]} MiB for ten times as many."
    )


def time_for_ten(bench: Bench, options: str) -> str:
    """The seconds for ten puzzles, or how many there were after a minute."""
    command = f"gradoku generate -q -j1 --seed 1 -n 10 --time-limit 60 --format line {options}"
    start = time.monotonic()
    found = len(bench.shell.answers(f"{command} || (($? == 1))").split())
    return figure(time.monotonic() - start) if found == 10 else f"{found} in 60"


def section(bench: Bench) -> Iterator[str]:
    yield """## Generating

One thread, whole process. gradoku also rates each puzzle and drops any duplicate in disguise; with
no grade, its puzzles are minimal. The later columns say how many times as fast it is."""
    yield from (speeds(bench), scaling(bench))
    (canonical,) = bench.race(own("rate --order singles --canonical", bench.main))
    yield (
        "`rate --order singles --canonical`, which finds the form that `--unique` compares, takes\n"
        f"{figure(canonical.cost())} µs a puzzle of {text(bench.main.name)}."
    )
    listing = bench.shell.text("gradoku", "passes", "--order=full", "--up-to=trial")
    rows = [
        [f"`{name}`", *(time_for_ten(bench, f"--hardest {name}{variant}") for variant in VARIANTS)]
        for name in takewhile("search".__ne__, (row.split()[0] for row in listing.splitlines()[1:]))
    ]
    yield "Seconds for ten puzzles with each hardest pass, in one run."
    yield table(["`--hardest`", "Classic", "Diagonal"], rows)
