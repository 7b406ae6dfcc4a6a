"""Gives each contender enough puzzles, checks its answers, and times it in turn with the rest."""

import sys
from dataclasses import dataclass, field

from . import shell
from .answers import Check, answering, require
from .markdown import figure
from .options import Peer, options
from .workloads import Workload

SMALLEST_SAMPLE = 20
SLOW_SECONDS = 4  # A contender that takes so long on its smallest sample is timed only once.


@dataclass
class Entry:
    """Commands that do one job, to be timed on one input that is long enough for the first."""

    name: str
    workload: Workload
    commands: list[str]
    check: Check | None = None  # For the first command's output. The others' must be the same.
    cpu_time: bool = False
    count: int = 0
    runs_left: int = 0
    seconds: list[float] = field(default_factory=list)  # The fastest run of each command

    def cost(self, command: int = 0) -> float:
        """Microseconds a puzzle."""
        return 1e6 * self.seconds[command] / self.count

    def verify(self) -> shell.Run:
        """Checks the answer to every distinct puzzle that the entry is timed on."""
        count, (first, *others) = self.workload.distinct(self.count), self.commands
        run = self.workload.run(first, count)
        for command in others:
            require(shell.run(command).output == run.output, f"'{command}' differs from '{first}'")
        if self.check:
            self.check(run.output, self.workload, count)
        return run

    def time(self, commands: list[str]) -> list[float]:
        self.workload.write(self.count)
        return [shell.seconds(command, self.cpu_time) for command in commands]

    def enter(self, least: float) -> None:
        """Finds a count that takes `least` seconds, and makes the entry's first run."""
        smallest = self.workload.fit(min(SMALLEST_SAMPLE, len(self.workload.lines) or 1))
        self.count = checked = max(self.count, smallest)
        if self.check:
            self.verify()
        (seconds,) = self.time(self.commands[:1])
        self.runs_left = options.runs - 1 if seconds < SLOW_SECONDS else 0
        while seconds < least and self.can_grow():
            # A very short run says little, so the next aims low rather than overshoot.
            aim = least / 4 if seconds < least / 5 else least * 1.2
            self.count = self.workload.fit(int(self.count * aim / seconds) + 1)
            (seconds,) = self.time(self.commands[:1])
        self.seconds = [seconds, *self.time(self.commands[1:])]
        if self.check and self.workload.distinct(self.count) > checked:
            self.verify()
        print(f"{figure(self.cost()):>12} µs a puzzle  {self.name}", file=sys.stderr)

    def can_grow(self) -> bool:
        return self.workload.fit(self.count + 1) > self.count


def own(job: str, workload: Workload, *variants: str) -> Entry:
    """One of gradoku's jobs, once for each variant of its options, or else on one thread."""
    commands = [f'gradoku {job} -q "$IN" {variant}' for variant in variants or ["-j1"]]
    return Entry(f"{job} on {workload.name}", workload, commands, answering(job.split()[0]))


def rival(peer: Peer, workload: Workload) -> Entry:
    return Entry(f"{peer.name} on {workload.name}", workload, [peer.command], answering(peer.kind))


def race(*entries: Entry, length: float = 1) -> tuple[Entry, ...]:
    """Times the entries in turn, so that a drift in the machine's speed falls on all alike."""
    least = length * options.seconds
    while due := [entry for entry in entries if entry.runs_left or not entry.seconds]:
        for entry in due:
            with shell.blaming(entry.name):
                if entry.seconds:
                    entry.seconds = list(map(min, entry.time(entry.commands), entry.seconds))
                    entry.runs_left -= 1
                # A hiccup may have made a short input seem long enough. Then it starts anew.
                if not entry.seconds or (entry.seconds[0] < least / 2 and entry.can_grow()):
                    entry.enter(least)
    return entries


def race_jobs(workload: Workload, checks: dict[str, Check], more: str = "") -> tuple[Entry, ...]:
    """Some of gradoku's jobs, on one thread and in CPU time."""
    command = f'gradoku {{}} -q -j1 {more} "$IN"'.format
    return race(*(Entry(job, workload, [command(job)], checks[job], True) for job in checks))
