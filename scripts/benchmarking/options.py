"""The command line."""

import argparse
import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

from .markdown import printable

ROOT = Path(__file__).resolve().parents[2]
PEER_KINDS = {
    "solver": 'a peer that solves: bash runs COMMAND, which reads the file "$IN" and writes to'
    ' standard output or to the file "$OUT"',
    "rater": "a peer that rates",
    "se-rater": "one that prints a Sudoku Explainer rating a line",
    "sukaku-rater": "the same, for Sukaku Explainer",
    "braid-rater": 'one that prints a braid rating a line, for puzzles of depth "$DEPTH"',
    "generator": 'one that makes "$COUNT" puzzles',
}


class Peer(NamedTuple):
    kind: str
    name: str
    command: str


QQWING = [
    Peer("rater", "qqwing", 'qqwing --solve --stats --csv <"$IN"'),
    Peer("generator", "qqwing", 'qqwing --generate "$COUNT" --one-line'),
]

options = argparse.Namespace()


def peers_of(*kinds: str) -> list[Peer]:
    return [peer for peer in options.peers or QQWING if peer.kind in kinds]


def name_of(corpus: Path) -> str:
    return printable(corpus.name.removesuffix(".gz").removesuffix(".txt"))


def matching(pattern: str, meaning: str, text: str) -> re.Match[str]:
    if match := re.fullmatch(pattern, text):
        return match
    raise argparse.ArgumentTypeError(f"needs {meaning}, not '{printable(text)}'")


def peer(kind: str, text: str) -> Peer:
    match = matching(r"([^=\x00-\x1f]+)=([^\x00-\x1f]+)", "NAME=COMMAND on one line", text)
    return Peer(kind, printable(match[1]), match[2])


def existing(text: str) -> Path:
    if not Path(text).is_file():
        raise argparse.ArgumentTypeError(f"{printable(text)}: no such file")
    return Path(text)


def parse(sections: list[str], rows: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="scripts/benchmark",
        usage="%(prog)s [OPTION...] [CORPUS...]",
        description="With no corpus it runs on datasets/, and with no peers beside qqwing.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    listed = partial(str.split, sep=",")
    # fmt: off
    add("corpora", metavar="CORPUS", nargs="*", type=existing,
        help="the first is the main one, and the last the hardest")
    for kind, meaning in PEER_KINDS.items():
        add(f"--{kind}", metavar="NAME=COMMAND", dest="peers", action="append", default=[],
            type=partial(peer, kind), help=meaning)
    add("--braid-corpus", metavar="FILE", dest="braid_corpora", action="append", default=[],
        type=existing, help="a corpus for the braid ratings, in place of the others (repeatable)")
    add("--se-corpus", metavar="FILE", type=existing,
        help="hard puzzles, as CSV with a header: each puzzle, and its published ER, EP and ED")
    add("--baseline", metavar="PATH", help="just compare with another gradoku, or its build folder",
        type=lambda text: existing(f"{text}/gradoku" if Path(text).is_dir() else text).absolute())
    add("--rows", metavar="ROW,...", type=listed, default=[],
        help=f"in these rows: some of {' '.join(rows)}, or ROW:CORPUS")
    add("--only", metavar="PART,...", type=listed, default=[],
        help=f"some of: {' '.join(sections)}. A corpus's name is its column of the speed tables.")
    add("--seconds", metavar="S", default=1.0, help="the least time for a run (default: 1)",
        type=lambda text: float(matching(r"[0-9]*\.?[0-9]+", "a number", text)[0]))
    add("--runs", metavar="N", default=3, help="take the fastest of so many runs (default: 3)",
        type=lambda text: int(matching("[1-9][0-9]*", "a whole number", text)[0]))
    add("--results", metavar="FILE", type=Path, default=ROOT / "RESULTS.md",
        help="write there, and the chart in docs/ beside it (default: RESULTS.md)")
    add("--build", metavar="FOLDER", type=Path, help="use this build as it is, and install nothing")
    # fmt: on
    parser.parse_intermixed_args(namespace=options)
    options.corpora = options.corpora or [ROOT / "datasets/starter-40k.txt.gz"]

    corpora, peers = [*map(name_of, options.corpora)], [peer[:2] for peer in options.peers]
    for kind, name in peers:
        if peers.count((kind, name)) > 1:
            parser.error(f"two peers are named '{name}'")
    for part in {*options.only} - {*sections, *corpora}:
        parser.error(f"--only: '{printable(part)}' is no table and no corpus")
    for row in {*options.rows} - {*rows, *(f"{row}:{name}" for row in rows for name in corpora)}:
        parser.error(f"--rows: '{printable(row)}' is no row")
    if (options.rows or "baseline" in options.only) and not options.baseline:
        parser.error("the baseline's table needs --baseline")
    if any(part.startswith("nested") for part in options.only) and not options.se_corpus:
        parser.error("the tables of nested chains need --se-corpus")
