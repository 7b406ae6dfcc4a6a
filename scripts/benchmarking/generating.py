"""The commands that make puzzles: `generate`, beside its peers, and `vary`."""

from collections.abc import Iterator
from statistics import fmean

from . import shell
from .answers import GRADES, made
from .markdown import Row, figure, table, text
from .options import options, peers_of
from .timing import Entry, own, race, race_jobs
from .workloads import Workload, extreme, main

VARIANTS = ("", " --diagonal")
GENERATE = 'gradoku generate -q --seed 1 -n "$COUNT"'
COPIES = 10
LEVEL_SETS = {"newspaper": 3, "app": 6}  # How many levels each has
LEVEL_SIZE = 500
SYMMETRIES = ("none", "rotate180")
PATTERN = "x..x...xx..x.x..x.x..x..x....x......x.x...x.x......x....x..x..x.x..x.x..xx...x..x"
# The options, the puzzles to make, and a filter that they must all pass.
CLIMBS = (
    (f"--pattern {PATTERN}", 100, "clues=26"),
    (f"--pattern {PATTERN} --grade extreme", 100, "clues=26 and grade=extreme"),
    ("--se-range 9.2-9.4", 10, "se>=9.2 and se<=9.4"),
    ("--grade monster", 10, "grade=monster"),
)


def generating(name: str, commands: list[str], *filters: str) -> Entry:
    return Entry(name, Workload(), commands, made("--unique", *filters))


def graded(grade: str, variant: str) -> Entry:
    request = (grade and f" --grade {grade}") + variant
    filters = (grade and f"--where grade={grade}") + variant
    return generating(f"generate{request}", [f"{GENERATE} -j1{request}"], *filters.split())


def time_for_ten(request: str) -> str:
    """The seconds for ten puzzles, or how many there were after a minute."""
    command = f"{GENERATE} -j1 --time-limit 60 --format line {request} || (($? == 1))"
    run = Workload().run(command, 10)
    return figure(run.seconds) if (found := run.output.count("\n")) == 10 else f"{found} in 60"


def time_for_levels(name: str, symmetry: str) -> float:
    request = f"--levels {name} --symmetry {symmetry}"
    check = made("--unique", each=LEVEL_SETS[name])
    entry = Entry(request, Workload(), [f"{GENERATE} -j1 {request}"], check, count=LEVEL_SIZE)
    return entry.verify().cpu_seconds


def fresh() -> Iterator[str]:
    yield """## Generating

One thread, whole process. gradoku also rates each puzzle and drops any duplicate in disguise; with
no grade, its puzzles are minimal. The later columns say how many times as fast it is."""
    peers = [generating(peer.name, [peer.command]) for peer in peers_of("generator")]
    grades = ("", *GRADES[: GRADES.index("monster")])
    ours = [graded(grade, variant) for variant in VARIANTS for grade in grades]
    race(*peers, *ours)
    rows: list[Row] = [("The peer's own time, µs", "", *map(Entry.cost, peers))] if peers else []
    rows += [(f"`{e.name}`", e.cost(), *(peer.cost() / e.cost() for peer in peers)) for e in ours]
    yield table(["Command", "µs a puzzle", *(f"Against {text(p.name)}" for p in peers)], rows)

    (entry,) = race(generating("generate, threaded", [GENERATE, f"{GENERATE} -j1"]), length=3)
    peaks = [Workload().run(f"{GENERATE} >/dev/null", n * entry.count).peak_mib for n in (1, 10)]
    yield (
        f"On {shell.CORES} threads, `generate` makes {entry.count:,} puzzles"
        f" {figure(entry.cost(1) / entry.cost())} times as fast as on one. Its peak memory is"
        f" {figure(peaks[0])} MiB,\nand {figure(peaks[1])} MiB for ten times as many."
    )
    (canonical,) = race(own("rate --order singles --canonical", main()))
    yield (
        "`rate --order singles --canonical`, which finds the form that `--unique` compares, takes\n"
        f"{figure(canonical.cost())} µs a puzzle of {text(main().name)}."
    )
    yield f"Seconds for {LEVEL_SIZE} puzzles of each level, in CPU time, in one run."
    rows = [(f"`{name}`", *(time_for_levels(name, s) for s in SYMMETRIES)) for name in LEVEL_SETS]
    yield table(["`--levels`", *(f"`--symmetry {name}`" for name in SYMMETRIES)], rows)

    # Tridagons are too rare to be generated.
    listing = shell.text("gradoku", "passes", "--order=extended,-tridagon", "--up-to=trial")
    names = [row.split()[0] for row in listing.partition("\nsearch")[0].splitlines()[1:]]
    rows = [(f"`{n}`", *(time_for_ten(f"--hardest {n}{v}") for v in VARIANTS)) for n in names]
    yield "Seconds for ten puzzles with each hardest pass, in one run."
    yield table(["`--hardest`", "Classic", "Diagonal"], rows)


def climb(request: str, count: int, condition: str) -> Row:
    entry = generating(request, [f"{GENERATE} -j1 {request}"], "--where", condition)
    entry.count = count
    return f"`generate {request.replace(PATTERN, 'P')}`", count, entry.verify().cpu_seconds


def timed_rows(puzzles: Workload, job: str, condition: str) -> tuple[int, float]:
    """The rows that a job of `vary` makes, which must meet the condition, and its CPU time."""
    run = puzzles.run(f'gradoku vary -q -j1 --seed 1 --format line {job} "$IN"')
    made("--where", condition, each=0)(run.output, puzzles, 0)
    return run.output.count("\n"), run.cpu_seconds


def easing() -> Iterator[str]:
    if not (count := len(extreme().lines)):
        return
    runs = {g: timed_rows(extreme(), f"--ease-to {g}", f"grade={g}") for g in GRADES[:5]}
    rows = [(f"`{g}`", f"{n / count:.1%}", 1e6 * time / count) for g, (n, time) in runs.items()]
    yield f"Easing {count:,} of its `extreme` puzzles, in one run."
    yield table(["`--ease-to`", "Reached", "µs a puzzle"], rows)

    spare = main().run('gradoku vary -q --seed 1 --add-clues 8 --format line "$IN"', 10).output
    found, seconds = timed_rows(Workload(lines=spare.split()), "--all-minimals", "minimal=1")
    yield (
        f"In ten puzzles with eight clues added, `--all-minimals` finds {found:,} minimal ones, at"
        f" {figure(found / max(seconds, 0.01))} a second."
    )


def varied() -> Iterator[str]:
    checks = {
        f"vary --disguise {COPIES}": made(each=COPIES),
        "vary --minimise": made("--where", "minimal=1"),
        "vary --add-clues 5": made("--where", "minimal=0"),
        "vary --neighbours": made(each=0),
    }
    entries = race_jobs(main(), checks, "--seed 1")
    clues = (81 - line.count(".") for line in main().lines[: entries[-1].count])
    candidates = fmean(count * ((82 - count) * 9 - 1) for count in clues)
    yields = ((COPIES, "disguises"), (1, "puzzles"), (1, "puzzles"), (candidates, "candidates"))
    rows = [
        (f"`{entry.name}`", entry.cost(), f"{figure(each * 1e6 / entry.cost())} {what}")
        for entry, (each, what) in zip(entries, yields, strict=True)
    ]
    yield f"""## Varying and climbing

One thread, in CPU time, on {text(main().name)}. A candidate neighbour is any
grid with one clue taken out and one put in."""
    yield table(["Command", "µs a record", "A second"], rows)
    yield from easing()
    requests = CLIMBS if options.seconds >= 1 else CLIMBS[:1]  # A short trial takes one.
    yield f"One thread, in CPU time, in one run. P is the symmetric pattern\n`{PATTERN}`."
    yield table(["Command", "Puzzles", "Seconds"], [climb(*request) for request in requests])
