"""Depth, braids and nested chains. Costs differ so much between such puzzles that every contender
gets the very same ones."""

import csv
from collections.abc import Iterator
from pathlib import Path
from statistics import mode

from . import shell
from .answers import require
from .explainer import RATE, share, tenths
from .markdown import Row, figure, printable, table, text
from .options import options, peers_of
from .timing import Entry, race, rival
from .workloads import Workload, joined, load, shuffled

# Sizes of samples, for each of --seconds. They keep a peer busy for up to a minute.
BRAID_SCALES = {1: ("B", 3000), 2: ("BxB", 25), 3: ("BxBB", 30)}
NESTED_BANDS = [("10.0 to 10.9", range(100, 110), 40), ("11.0 or more", range(110, 1000), 20)]
DEPTH_SAMPLE, AGREEMENT_SAMPLE, FEWEST = 500, 1000, 2
SORTED_BY_DEPTH = 10_000
SHORT_FILES = {"braid": 200, "se": 40}


def sample(name: str, puzzles: list[str], size: int) -> Workload:
    """It is repeated only in whole copies."""
    lines = puzzles[: max(round(size * options.seconds), FEWEST)]
    return Workload(name, lines, lines, packed=joined(lines))


def rate(column: str, workload: Workload, *variants: str) -> tuple[list[float], shell.Run]:
    """The microseconds a puzzle with each variant of the options, and a run of the first."""
    commands = [f'{RATE} {column} {variant} "$IN"' for variant in variants]
    entry = Entry(f"{column} on {workload.name}", workload, commands, count=len(workload.lines))
    race(entry)
    with shell.blaming(entry.name):
        return [entry.cost(variant) for variant in range(len(variants))], entry.verify()


def duel(column: str, cases: list[tuple[Workload, int]], isas: list[str]) -> str:
    """Each case has the value of "$DEPTH" for the peers, whose one run gives time and answers."""
    peers, rows = peers_of(f"{column}-rater"), list[Row]()
    for workload, depth in cases:
        shell.variables["DEPTH"], count = str(depth), len(workload.lines)
        costs, ours = rate(column, workload, *(f"-j1 --isa {isa}" for isa in isas))
        times = " / ".join(figure(cost / 1000) for cost in costs)
        row: Row = (text(workload.name), count, times, costs[0] / 3600)
        for entry in (rival(peer, workload) for peer in peers):
            entry.count = count
            with shell.blaming(entry.name):
                theirs = entry.verify()
            ratios = " / ".join(figure(1e6 * theirs.seconds / count / cost) for cost in costs)
            same = sum(map(str.__eq__, theirs.output.split(), ours.output.split()))
            row = (*row, 1000 * theirs.seconds / count, ratios, same)
        rows.append(row)
    titles = ["Input", "Puzzles", f"ms a puzzle, {' / '.join(isas)}", "Hours for a million"]
    for peer in peers:
        titles += [f"{text(peer.name)}, ms", "Times as long", "Same rating"]
    return (
        f"`--columns {column}`, on one thread, whole process. All get the same seeded sample.\n\n"
        + table(titles, rows)
    )


def short_file(column: str, name: str, puzzles: list[str]) -> str:
    workload = Workload(name, puzzles[: SHORT_FILES[column]], repeatable=False)
    (many, one), run = rate(column, workload, f"-j{shell.CORES}", "-j1")
    return (
        f"On a file of {len(workload.lines)} puzzles from {text(name)}, {shell.CORES} threads are"
        f" {figure(one / many)} times as fast as one,\nand take"
        f" {figure(run.peak_mib / shell.CORES)} MiB a thread."
    )


def commonest_scale(corpus: Path) -> tuple[str, list[str], int]:
    """The corpus's name, its puzzles of the commonest depth, and that. B serves depth 0 too."""
    whole = load(corpus)
    run = whole.run(f'{RATE} depth "$IN"', whole.distinct(SORTED_BY_DEPTH))
    depths = [max(int(depth), 1) for depth in run.output.split()]
    usual = mode(depths)
    require(usual in BRAID_SCALES, f"{corpus}: its puzzles are too deep to have a braid rating")
    return whole.name, [whole.lines[i] for i, depth in enumerate(depths) if depth == usual], usual


def braids() -> Iterator[str]:
    corpora = [commonest_scale(path) for path in options.braid_corpora or options.corpora]
    cases = [
        (sample(f"{name}, {BRAID_SCALES[depth][0]}", puzzles, BRAID_SCALES[depth][1]), depth)
        for name, puzzles, depth in corpora
    ]
    isas = shell.instruction_sets()[:2]
    yield from ("## Depth and braid ratings", duel("braid", cases, isas))
    name, puzzles, _ = next((corpus for corpus in corpora if corpus[2] == 2), corpora[0])
    workload = sample(name, puzzles, DEPTH_SAMPLE)
    costs, _ = rate("depth", workload, *(f"-j1 --isa {isa}" for isa in isas))
    figures = " and ".join(f"{figure(c)} µs with {isa}" for isa, c in zip(isas, costs, strict=True))
    yield f"`depth` alone takes {figures}, on {len(workload.lines):,} of {text(name)}."
    yield short_file("braid", name, puzzles)


def ratings_in(source: object, rows: list[list[str]], count: int) -> list[list[int]]:
    """The ER, EP and ED that follow each puzzle."""
    return [tenths(source, [row[i] for row in rows if i < len(row)], count) for i in (1, 2, 3)]


def published() -> tuple[str, list[str], list[list[int]]]:
    """The name of --se-corpus, and the puzzles that have all ratings, in a seeded sequence."""
    path = options.se_corpus
    lines = shuffled(shell.text("gzip", "-dcf", "--", path).partition("\n")[2])
    rows = [row for row in csv.reader(lines) if all(row[:4])]
    name = printable(path.name.partition(".")[0])
    return name, [row[0] for row in rows], ratings_in(path, rows, len(rows))


def nested() -> Iterator[str]:
    name, puzzles, (ratings, _, _) = published()
    bands = [
        (f"{name}, {title}", members, size)
        for title, band, size in NESTED_BANDS
        if (members := [p for p, rating in zip(puzzles, ratings, strict=True) if rating in band])
    ]
    require(bands, f"{options.se_corpus}: no puzzle is rated 10.0 or more")
    yield "## Nested chains"
    yield duel("se", [(sample(*band), 0) for band in bands], shell.instruction_sets()[:1])
    yield short_file("se", *bands[0][:2])


def nested_agreement() -> Iterator[str]:
    name, puzzles, wanted = published()
    workload = sample(name, puzzles, AGREEMENT_SAMPLE)
    rated = workload.run(f'{RATE} puzzle,se,se_ep,se_ed "$IN"').output.splitlines()
    got = ratings_in(f"se on {name}", list(csv.reader(rated)), len(workload.lines))
    shares = [share(*pair, range(1000), 0) for pair in zip(wanted, got, strict=True)]
    yield "## Agreement on the hardest puzzles"
    yield "The share of a seeded sample that gets its published rating."
    yield table(["Input", "Puzzles", "ER", "EP", "ED"], [(text(name), len(rated), *shares)])
