"""Gives each contender enough puzzles, checks its answers, and times it in turn with the rest."""

import sys
from dataclasses import dataclass, field
from functools import cache, cached_property, partial

from . import workloads
from .answers import Check, answering
from .markdown import figure
from .options import Options, Peer
from .shell import Shell, blaming
from .workloads import Workload

SMALLEST_SAMPLE = 20
SLOW_SECONDS = 4  # A contender that takes so long on its smallest sample is timed only once.


@dataclass
class Entry:
    """Commands that do one job, to be timed on one input that is long enough for the first."""

    name: str
    workload: Workload
    commands: list[str]
    check: Check | None  # For the first command's output. The others' must be the same bytes.
    cpu_time: bool = False
    count: int = 0
    runs_left: int = 0
    seconds: list[float] = field(default_factory=list)  # The fastest run of each command

    def cost(self, command: int = 0) -> float:
        """Microseconds a puzzle."""
        return 1e6 * self.seconds[command] / self.count


def own(job: str, workload: Workload, *variants: str) -> Entry:
    """One of gradoku's jobs, once for each variant of its options, or else on one thread."""
    commands = [f'gradoku {job} -q "$IN" {variant}' for variant in variants or ["-j1"]]
    return Entry(f"{job} on {workload.name}", workload, commands, answering(job.split()[0]))


def cpu_timed(job: str, workload: Workload, check: Check, options: str = "") -> Entry:
    return Entry(job, workload, [f'gradoku {job} -q -j1{options} "$IN"'], check, cpu_time=True)


def rival(peer: Peer, workload: Workload) -> Entry:
    return Entry(f"{peer.name} on {workload.name}", workload, [peer.command], answering(peer.kind))


class Bench:
    def __init__(self, options: Options, shell: Shell) -> None:
        self.options, self.shell = options, shell
        self.baseline = str(options.baseline)
        self.load = cache(partial(workloads.load, shell))

    @property
    def main(self) -> Workload:
        return self.load(self.options.corpora[0])

    @property
    def hardest(self) -> Workload | None:
        return self.load(self.options.corpora[-1]) if self.options.corpora[1:] else None

    @cached_property
    def gzipped(self) -> Workload:
        return workloads.gzipped(self.main)

    def verify(self, entry: Entry) -> None:
        """Checks the answer to every distinct puzzle that the entry is timed on."""
        if entry.check:
            count = entry.workload.distinct(entry.count)
            entry.workload.write(self.shell, count)
            entry.check(self.shell.agreed_answers(*entry.commands), entry.workload, count)

    def enter(self, entry: Entry, least: float) -> None:
        """Finds a count that takes `least` seconds, and makes the entry's first run."""
        workload, time = entry.workload, partial(self.shell.seconds, cpu=entry.cpu_time)
        smallest = workload.fit(min(SMALLEST_SAMPLE, len(workload.lines) or 1))
        entry.count = checked = max(entry.count, smallest)
        self.verify(entry)
        workload.write(self.shell, entry.count)
        seconds = time(entry.commands[0])
        entry.runs_left = self.options.runs - 1 if seconds < SLOW_SECONDS else 0
        while seconds < least:
            # A very short run says little, so the next aims low rather than overshoot.
            aim = least / 4 if seconds < least / 5 else least * 1.2
            more = workload.fit(int(entry.count * aim / seconds) + 1)
            if more == entry.count:
                break
            entry.count = more
            workload.write(self.shell, more)
            seconds = time(entry.commands[0])
        entry.seconds = [seconds, *map(time, entry.commands[1:])]
        if workload.distinct(entry.count) > checked:
            self.verify(entry)
        print(f"{figure(entry.cost()):>12} µs a puzzle  {entry.name}", file=sys.stderr)

    def run_again(self, entry: Entry) -> None:
        entry.workload.write(self.shell, entry.count)
        again = [self.shell.seconds(command, cpu=entry.cpu_time) for command in entry.commands]
        entry.seconds = list(map(min, again, entry.seconds or again))
        entry.runs_left -= 1

    def race(self, *entries: Entry, length: float = 1) -> tuple[Entry, ...]:
        """Times the entries in turn, so that a drift in the machine's speed falls on all alike."""
        least = length * self.options.seconds
        while due := [entry for entry in entries if entry.runs_left or not entry.seconds]:
            for entry in due:
                with blaming(entry.name):
                    if entry.seconds:
                        self.run_again(entry)
                    # A hiccup may have made a short input seem long enough. Then it starts anew.
                    can_grow = entry.workload.fit(entry.count + 1) > entry.count
                    if not entry.seconds or (entry.seconds[0] < least / 2 and can_grow):
                        self.enter(entry, least)
        return entries
