"""gradoku beside its peers.

Each corpus's figures are kept in the build folder, so the tables can be filled a column at a time.
"""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from .markdown import Row, figure, table, text
from .options import name_of, options, peers_of
from .timing import own, race, rival
from .workloads import gzipped, load

QUICK = "rate --columns puzzle,grade,hardest"
ADDED = (f"rate --add {columns}" for columns in ("effort", "cell_round,cell_pass,cell_grade"))
ORDERED = (f"rate --order {order}" for order in ("basics", "full", "extended"))
JOBS = ("solve", "rate", *ADDED, *ORDERED, QUICK)
JOB_OF = {"solver": "solve", "rater": "rate"}  # What each kind of peer is compared with

Contender = tuple[str, str]  # A kind of peer, or else "own" or "gzip"; and a name


class Column:
    def __init__(self, file: Path) -> None:
        self.name, self.size, rows = json.loads(file.read_text())
        self.costs: dict[Contender, float] = {tuple(who): cost for who, cost, _ in rows}  # In µs
        self.samples: dict[Contender, int] = {tuple(who): distinct for who, _, distinct in rows}

    def cost(self, who: Contender) -> str:
        sample = self.samples.get(who, self.size)
        note = f" <sub>({sample:,})</sub>" if sample < self.size else ""
        return figure(self.costs[who]) + note if who in self.costs else ""

    def ratio(self, job: str, peer: Contender) -> str:
        ratio = self.costs[peer] / self.costs["own", job]
        return f"**{figure(ratio)}**" if ratio < 1 else figure(ratio)

    def bars(self) -> Iterator[tuple[str, float, str]]:
        """The label, puzzles a second and style of each: a job of gradoku's, then its peers."""
        for kind, job in JOB_OF.items():
            yield f"gradoku {job}", 1e6 / self.costs["own", job], job
            yield from ((p.name, 1e6 / self.costs[p[:2]], "peer") for p in peers_of(kind))


def figures_file(index: int, corpus: Path) -> Path:
    """Measures the corpus if that is asked for. Older figures count while all else is the same."""
    settings = [index, corpus.name, options.seconds, options.runs, options.peers, JOBS]
    contents = (options.build / "gradoku").read_bytes() + corpus.read_bytes()
    digest = hashlib.sha256(contents + ascii(settings).encode()).hexdigest()
    file = Path(options.build, f"speeds/{digest[:16]}.json")
    if options.only and not {"speed", name_of(corpus)} & {*options.only}:
        return file
    whole = load(corpus)
    entries = {("own", job): own(job, whole) for job in JOBS}
    for job in JOB_OF.values() if index == 0 else ():
        entries["gzip", job] = own(job, gzipped(whole), '-j1 -o "$OUT.gz"')
    entries |= {peer[:2]: rival(peer, whole) for peer in peers_of(*JOB_OF)}
    race(*entries.values())
    rows = [(who, e.cost(), e.workload.distinct(e.count)) for who, e in entries.items()]
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps([whole.name, len(whole.lines), rows]))
    return file


def label(role: str, name: str) -> str:
    if role in JOB_OF:
        return f"{text(name)} ({role})"
    return f"`{name}`" + (", gzip in and out" if role == "gzip" else "")


def duration(seconds: float) -> str:
    if seconds < 120:
        return f"{figure(seconds)} s"
    return f"{figure(seconds / 60)} min" if seconds < 7200 else f"{figure(seconds / 3600)} h"


def ratios(columns: list[Column]) -> Iterator[Row]:
    if solvers := [peer[:2] for peer in peers_of("solver")]:
        best = {column: min(solvers, key=column.costs.__getitem__) for column in columns}
        yield "The best solver", *(text(name) for _, name in best.values())
        for job in ("solve", "rate", QUICK):
            yield f"`{job}` against the best solver", *(c.ratio(job, best[c]) for c in columns)
    for peer in peers_of("rater"):
        yield f"`rate` against {text(peer.name)}", *(c.ratio("rate", peer[:2]) for c in columns)


def section() -> Iterator[str]:
    from . import chart  # matplotlib is slow to load, and no other section needs it.

    files = [figures_file(*numbered) for numbered in enumerate(options.corpora)]
    columns = [Column(file) for file in files if file.exists()]
    names = [text(column.name) for column in columns]
    chart.draw([(c.name, [*c.bars()]) for c in columns], options.results.parent / "docs/speed.svg")
    yield "## Speed"
    yield "How many times as fast gradoku is, on one thread. Where the peer wins, it is bold."
    yield table(["Times as fast", *names], ratios(columns))
    if wins := [
        f"- {text(name)} beats `{JOB_OF[kind]}` on {text(column.name)}."
        for kind, name, _ in peers_of(*JOB_OF)
        for column in columns
        if column.costs[kind, name] < column.costs["own", JOB_OF[kind]]
    ]:
        yield from ("Where a peer wins at the same job:", "\n".join(wins))
    else:
        yield "No solver here beats `solve`, and no rater beats `rate`, on any of these corpora."
    yield """![Puzzles a second on one thread, for gradoku and its peers](docs/speed.svg)

Microseconds a puzzle: one thread, whole process, text in and out. A number in brackets is
the size of a seeded sample, timed in place of the whole corpus and compared per puzzle."""
    rows = [(label(*who), *(column.cost(who) for column in columns)) for who in columns[0].costs]
    sizes = ("Puzzles in the corpus", *(column.size for column in columns))
    yield table(["µs a puzzle", *names], [sizes, *rows])
    if files[-1].exists():  # Microseconds a puzzle are seconds a million.
        full, cut = (duration(columns[-1].costs["own", job]) for job in ("rate", QUICK))
        yield (
            f"At these rates, a million puzzles like those of {names[-1]} take one thread"
            f" {full} with\ntheir tallies, and {cut} for their grades alone."
        )
