"""Runs and times shell commands. Paths reach them in variables, and are never pasted in."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

CORES = len(os.sched_getaffinity(0))

scratch = tempfile.TemporaryDirectory()  # It is removed at exit.
INPUT, OUTPUT, REPORT = (
    Path(scratch.name, name) for name in ("puzzles.txt", "out/output", "report")
)
variables = os.environ | {"IN": str(INPUT), "OUT": str(OUTPUT)}


class BenchmarkError(Exception):
    """Stops the benchmark, with a message for the user."""


class Run(NamedTuple):
    seconds: float  # It is first, so the least run is the fastest.
    cpu_seconds: float
    peak_mib: float
    output: str  # What it wrote: to $OUT, $OUT.gz or shards in $OUT, or else standard output


@contextmanager
def blaming(contender: object) -> Iterator[None]:
    try:
        yield
    except BenchmarkError as error:
        raise BenchmarkError(f"refused {contender}: {error}") from error


def text(*words: str | Path, feed: str = "") -> str:
    """Runs a program, after clearing away what the last one wrote. Any byte is a letter."""
    shutil.rmtree(OUTPUT.parent, ignore_errors=True)
    OUTPUT.parent.mkdir()
    done = subprocess.run(words, input=feed.encode("latin-1"), capture_output=True, env=variables)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise BenchmarkError(f"exit status {done.returncode}. {cause}")
    return done.stdout.decode("latin-1").removeprefix("\xef\xbb\xbf")


def run(command: str) -> Run:
    start = time.monotonic()
    output = text("time", "-f", "%U %S %M", "-o", REPORT, "bash", "-c", command)
    seconds = time.monotonic() - start
    user, system, kib = map(float, REPORT.read_text().split())
    if packed := [*OUTPUT.parent.glob("output.gz"), *sorted(OUTPUT.glob("*.gz"))]:
        output = subprocess.check_output(["gzip", "-dc", "--", *packed]).decode("latin-1")
    elif OUTPUT.is_file():
        output = OUTPUT.read_bytes().decode("latin-1")
    return Run(seconds, user + system, kib / 1024, output)


def hyperfine(*words: str, runs: int = 1) -> Any:
    """The program's entry in hyperfine's JSON. Times are in seconds."""
    settings = ["--shell=none", "--style=none", f"--runs={runs}", f"--export-json={REPORT}"]
    text("hyperfine", *settings, shlex.join(words))
    return json.loads(REPORT.read_bytes())["results"][0]


def seconds(command: str, cpu: bool = False) -> float:
    times = hyperfine("bash", "-c", command)
    return float(times["user"] + times["system"] if cpu else times["min"])


def instruction_sets(program: str | Path = "gradoku") -> list[str]:
    """Those that both the program and the CPU have, widest first."""
    probe = 'for isa; do "$0" solve -q --isa $isa "$(printf %081d 0)" >&2 && echo $isa; done'
    return text("bash", "-c", probe, program, "gfni", "avx512", "avx2", "portable").split()
