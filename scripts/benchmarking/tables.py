"""The sections that measure gradoku alone."""

import json
import re
import shlex
from collections.abc import Iterator

from . import answers, shell, workloads
from .markdown import Row, figure, printable, table, text
from .options import options
from .shell import CORES
from .timing import Entry, own, race, race_jobs
from .workloads import gzipped, hardest, main

JOBS = ("solve", "rate")
LARGE_SORT = 10_000_000


def setup() -> Iterator[str]:
    fields = dict(re.findall("(?m)^ *([^:\n]+): +(.*)", shell.text("lscpu")))
    cpu = fields.get("Model name", "")
    if "CPU family" in fields:
        cpu += f" (family {fields['CPU family']}, model {fields['Model']})"
    cpu += ", virtual" if "Hypervisor vendor" in fields else ""
    cache = (options.build / "CMakeCache.txt").read_text()
    tools = [re.findall("(?m)^CMAKE_C_COMPILER:[A-Z]*=(.*)", cache)[0], "gradoku", "hyperfine"]
    compiler, program, timer = (shell.text(tool, "--version").splitlines()[0] for tool in tools)
    timing = f"fastest of {options.runs}, on input that takes about {options.seconds:g} s or more"
    rows = [("CPU", f"{text(cpu)}, {CORES} threads"), ("Compiler", text(compiler))]
    rows += [("Program", program), ("Timing", f"{timer}, {timing}")]
    # Paths are left out: they mean nothing on another machine.
    words = ["    scripts/benchmark", f"--seconds {options.seconds:g} --runs {options.runs}"]
    words += [f"--{p.kind} {shlex.quote(f'{p.name}={p.command}')}" for p in options.peers]
    words += [f"--braid-corpus {shlex.quote(corpus.name)}" for corpus in options.braid_corpora]
    words += [f"--se-corpus {shlex.quote(options.se_corpus.name)}"] if options.se_corpus else []
    words += [shlex.quote(corpus.name) for corpus in options.corpora]
    yield from ("## Hardware and command", table(["Item", "Value"], rows, words=2))
    yield "[Benchmarks](docs/benchmarks.md) gives the method."
    yield " \\\n        ".join(map(printable, words))


def instruction_sets() -> Iterator[str]:
    isas = shell.instruction_sets()
    entries = race(*(own(job, main(), *(f"-j1 --isa {isa}" for isa in isas)) for job in JOBS))
    titles = [title for job in JOBS for title in (f"`{job}`, µs a puzzle", "Relative time")]
    rows: list[Row] = [
        (isa, *(cell for e in entries for cell in (e.cost(i), e.cost(i) / e.cost())))
        for i, isa in enumerate(isas)
    ]
    yield f"## Instruction sets\n\nOne thread on {text(main().name)}, with each that this CPU has."
    yield table(["`--isa`", *titles], rows)


def threads() -> Iterator[str]:
    counts = sorted({min(2**power, CORES) for power in range(CORES.bit_length() + 1)})
    cases = [(job, text(main().name), gzipped(main())) for job in JOBS]
    if bunch := hardest():
        bunched = f"The same, with up to {workloads.BUNCH} of {text(bunch.name)} in one bunch"
        cases.append(("rate", bunched, gzipped(main(), bunch)))
    rows: list[Row] = []
    for job, description, workload in cases:
        (entry,) = race(own(job, workload, *(f'-j{n} -o "$OUT.gz"' for n in reversed(counts))))
        one, *more = reversed(entry.seconds)
        speedups = (f"{figure(one / seconds)} ×" for seconds in more)
        rows.append((f"`{job}`", description, entry.cost(-1), *speedups))
    titles = ["Command", "Input", "One thread, µs a puzzle", *(f"{n} threads" for n in counts[1:])]
    yield "## Threads\n\nSpeed-up over one thread, with gzip in and out."
    yield table(titles, rows, words=2)


def stage_cells(job: str, workload: workloads.Workload, suffix: str) -> Row:
    """Each stage counts with its fastest run. The first reads, and the last writes."""
    entry = own(job, workload)
    entry.commands = [f'gradoku_stages {job} -q -j1 "$IN" -o "$OUT{suffix}" 2>&1']
    race(entry, length=0.5)
    workload.write(entry.count)
    reports = [shell.text("bash", "-c", entry.commands[0]) for _ in range(options.runs)]
    runs = [re.findall(r"(?m)^stage (\w+) (\S+)", report) for report in reports]
    ns = [min(1e9 * float(s) / entry.count for _, s in stage) for stage in zip(*runs, strict=True)]
    ordered = [time for (kind, _), time in zip(runs[0], ns, strict=True) if kind == "ordered"]
    total, serial = sum(ns), sum(ordered)
    times = map(round, (ns[0], ns[-1], sum(ordered[1:-1]), total - serial))
    return *times, f"{serial / total:.1%}", round(total / max(ordered))


def serial_share() -> Iterator[str]:
    forms = {
        "plain, plain": (main(), ""),
        "gzip, gzip": (gzipped(main()), ".gz"),
        "own gzip (BGZF), gzip": (workloads.blocked(main()), ".gz"),
    }
    rows = [(f"`{job}`", form, *stage_cells(job, *forms[form])) for job in JOBS for form in forms]
    yield f"""## Serial share

Nanoseconds a puzzle in the stages of the pipeline, on {text(main().name)}. Reading (with any
inflating but that of BGZF) and writing to a file take one block at a time. They run beside each
other, so the slower sets the cap: the number of cores past which more cannot help. The cap is
computed from one thread's times."""
    stages = ["Reading", "Writing", "Other serial", "Parallel"]
    yield table(["Command", "In, out", *stages, "Serial share", "Cap, cores"], rows, words=2)


def memory() -> Iterator[str]:
    (entry,) = race(own("rate", gzipped(main()), '-o "$OUT.gz"'))
    command = f'{entry.commands[0]} && rm "$OUT.gz"'  # Its output is not to be read back.
    best = {
        count: min(entry.workload.run(command, count) for _ in range(options.runs))
        for count in (entry.count, 10 * entry.count)
    }
    rows = [
        (n, r.seconds, r.seconds / best[entry.count].seconds, r.peak_mib) for n, r in best.items()
    ]
    yield "## Memory"
    yield f"`rate` on {CORES} threads, with {text(main().name)} repeated, and gzip in and out."
    yield table(["Puzzles", "Seconds", "Relative time", "Peak memory, MiB"], rows, words=0)


def startup() -> Iterator[str]:
    rows = []
    for job, corpus in (("solve", main()), ("rate", main()), ("rate", hardest())):
        if corpus:
            words = ["gradoku", job, corpus.lines[0]]
            with shell.blaming(f"{job} on one puzzle"):
                answers.answering(job)(shell.text(*words), corpus, 1)
                times = shell.hyperfine(*words, runs=20 * options.runs)
            rows.append((f"`{job}`", text(corpus.name), 1e3 * times["min"], 1e3 * times["median"]))
    yield "## One puzzle\n\nFrom start to exit, with the default options."
    yield table(["Command", "A puzzle of", "Fastest, ms", "Median, ms"], rows, words=2)


def lanes() -> Iterator[str]:
    isa = shell.instruction_sets()[0]
    command = f"gradoku_bench --benchmark_filter='^pass/.*/{isa}/' --benchmark_format=json \"$IN\""
    rows = []
    for run in json.loads(main().run(command).output)["benchmarks"]:
        if "occupancy" in run and "label" not in run:
            cells = map(figure, (run["tries_a_puzzle"], 1e9 / run["items_per_second"]))
            rows.append([f"`{run['name'].split('/')[1]}`", *cells, f"{run['occupancy']:.0%}"])
    yield f"""## Lane occupancy

The standard order on a sample of {text(main().name)}, with {isa}. Occupancy is the share of a
batch's lanes that hold a puzzle trying the pass. A pass that takes one puzzle at a time counts as
full, and one that no puzzle reaches is left out."""
    yield table(["Pass", "Tries a puzzle", "ns a try", "Occupancy"], rows)


def arranging() -> Iterator[str]:
    sort, sample = "rate --sort difficulty", f"rate --sample {answers.SAMPLED}"
    checks = {
        "rate": answers.answering("rate"),
        "rate --format jsonl": answers.answering("jsonl"),
        sort: answers.is_sorted,
        f"{sample} --per grade": answers.is_sample_of_grades,
        sample: answers.is_sample,
        "print --sort grade": answers.is_book,
    }
    entries = race_jobs(main(), checks)
    yield "## Sampling, sorting and printing"
    yield f"One thread, in CPU time, on {text(main().name)} repeated."
    yield table(
        ["Command", "µs a record"], [(f"`{entry.name}`", entry.cost()) for entry in entries]
    )

    count = max(
        round(LARGE_SORT * min(options.seconds, 1)), answers.SAMPLED
    )  # A trial takes fewer.
    runs = {j: main().run(f'gradoku {j} -q -j1 "$IN" >/dev/null', count) for j in (sort, sample)}
    yield f"Two of them with {count:,} records, in one run."
    rows = [(f"`{job}`", run.cpu_seconds, run.peak_mib) for job, run in runs.items()]
    yield table(["Command", "Seconds", "Peak memory, MiB"], rows)


def other_commands() -> Iterator[str]:
    cases = [
        ("solve", "One puzzle a line", main()),
        ("solve", "CSV, with solutions", workloads.solved(main())),
        ("verify", "The same", workloads.solved(main())),
        ("rate", "One puzzle a line", main()),
        ("rate --marks", "The same as pencil marks", workloads.marked(main())),
        ("stats", "Rated CSV", workloads.rated(main())),
    ]
    entries = race(*(Entry(job, load, [f'gradoku {job} -q -j1 "$IN"']) for job, _, load in cases))
    rows = [(f"`{c[0]}`", c[1], 1 / entry.cost()) for c, entry in zip(cases, entries, strict=True)]
    yield f"## Other commands\n\nOne thread, on {text(main().name)}."
    yield table(["Command", "Input", "Million records a second"], rows, words=2)

    if puzzles := workloads.extreme().lines[:200]:
        slowest = max(shell.hyperfine("gradoku", "explain", puzzle)["min"] for puzzle in puzzles)
        yield (
            f"The slowest `explain` of {len(puzzles)} `extreme` puzzles took"
            f" {figure(1000 * slowest)} ms."
        )
