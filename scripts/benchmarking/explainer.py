"""The Sudoku Explainer scale: speed beside the peers, and agreement with published ratings."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from . import shell
from .markdown import Row, figure, table, text
from .options import name_of, options, peers_of
from .timing import own, race, rival
from .workloads import Workload, hardest, load, main, shuffled

PEER_SAMPLE = 20_000  # The peers are too slow for whole corpora.
HARDEST_SAMPLE = 20  # Each may take seconds.
RATE = "gradoku rate -q --no-header --columns"
# The published ratings that a row counts, and the error that it allows, all in tenths.
BANDS = [
    ("1.0 to 4.4", range(45), 0),
    ("4.5 to 6.2", range(45, 63), 0),
    ("6.5 to 7.5", range(63, 76), 0),
    ("7.6 to 8.5", range(76, 86), 0),
    ("8.6 or more", range(86, 1000), 0),
    ("6.2 or less", range(63), 0),
    ("All", range(1000), 0),
    ("All, within 0.1", range(1000), 1),
]


def tenths(source: object, ratings: list[str], count: int) -> list[int]:
    with suppress(ValueError):
        if len(ratings) == count:
            return [round(10 * float(rating)) for rating in ratings]
    raise shell.BenchmarkError(f"refused {source}: not one rating for each puzzle")


def share(published: list[int], ratings: list[int], band: range, allowed: int) -> str:
    agreed = [abs(a - b) <= allowed for a, b in zip(published, ratings, strict=False) if a in band]
    # Rounded down, so that 100% means all.
    return f"{100_000 * sum(agreed) // len(agreed) / 1000:.3f}%" if agreed else ""


def agreement(corpus: Workload, file: Path) -> str:
    size, sample = len(corpus.lines), corpus.distinct(PEER_SAMPLE)
    published = tenths(file, shuffled(shell.text("gzip", "-dcf", "--", file)), size)
    raters = [("gradoku", f'{RATE} se "$IN"', size)]
    raters += [(text(peer.name), peer.command, sample) for peer in peers_of("se-rater")]
    columns = [tenths(name, corpus.run(how, n).output.split(), n) for name, how, n in raters]
    rows: list[Row] = [
        (
            name,
            sum(r in band for r in published),
            *(share(published, c, band, off) for c in columns),
        )
        for name, band, off in BANDS
    ]
    return table([f"Published for {text(corpus.name)}", "Puzzles", *(r[0] for r in raters)], rows)


def speeds(job: str, kind: str) -> str:
    peers = peers_of(kind)
    entries = race(own(job, main()), *(rival(peer, main()) for peer in peers))
    names = [f"`{job}`", *(text(peer.name) for peer in peers)]
    rows = [
        (name, entry.cost(), entry.count, entry.cost() / entries[0].cost())
        for name, entry in zip(names, entries, strict=True)
    ]
    return table(["Rater", "µs a puzzle", "Puzzles timed", "Times as long"], rows)


def section() -> Iterator[str]:
    yield f"## Sudoku Explainer ratings\n\nOne thread, whole process, on {text(main().name)}."
    yield speeds("rate --se", "se-rater")
    yield "On the scale of Sukaku Explainer:"
    yield speeds("rate --add se_sukaku", "sukaku-rater")

    beside = {path: path.with_name(f"{name_of(path)}.se.gz") for path in options.corpora}
    if tables := [agreement(load(path), file) for path, file in beside.items() if file.is_file()]:
        yield (
            "The share of puzzles that get their published rating. gradoku rates each whole corpus,"
            f" and a peer a seeded\nsample of up to {PEER_SAMPLE:,}."
        )
        yield from tables
    if corpus := hardest():
        runs = [shell.run(f"{RATE} se -j1 {puzzle}") for puzzle in corpus.lines[:HARDEST_SAMPLE]]
        yield (
            f"Of {len(runs)} puzzles from {text(corpus.name)}, each rated by a process of its own,"
            f"\nthe slowest took {max(run.seconds for run in runs):.2f} s, and the largest"
            f" {figure(max(run.peak_mib for run in runs))} MiB."
        )
