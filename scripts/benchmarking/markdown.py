"""Figures, tables and sections of the results file."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from .shell import BenchmarkError

Row = Sequence[str | float]


def printable(words: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in words)


def text(words: str) -> str:
    """Someone's words, made safe to stand in Markdown."""
    return re.sub(r"[][\\`*_<>&|~$#]", r"\\\g<0>", words)


def figure(number: float) -> str:
    """Three significant digits, and never an exponent."""
    number = float(f"{number:.3g}")
    places = sum(number < limit for limit in (100, 10, 1, 0.1))
    return f"{number:,.{places}f}"


def table(titles: Sequence[str], rows: Iterable[Row], words: int = 1) -> str:
    """The first columns hold `words`. In the others, an int is a count, and a float a figure."""
    lines = (
        (figure(c) if isinstance(c, float) else f"{c:,}" if isinstance(c, int) else c for c in row)
        for row in [titles, *rows]
    )
    heading, *body = (f"| {' | '.join(cells)} |" for cells in lines)
    return "\n".join([heading, "|---" * words + "|--:" * (len(titles) - words) + "|", *body])


def replace_section(results: Path, name: str, section: str) -> None:
    """Puts the section between its marks, or adds it at the end. No other byte changes."""
    opening, closing = f"<!-- benchmark: {name} -->", f"<!-- end of benchmark: {name} -->"
    marked = f"{opening}\n{section}\n{closing}".encode()
    old = results.read_bytes() if results.exists() else b"# Results\n"
    start = re.search(rf"(?m)(?:^|(?<=^\xef\xbb\xbf)){opening} *\r?$".encode(), old)
    if not start:
        new = old.removesuffix(b"\n") + b"\n\n" + marked + b"\n"
    elif end := re.compile(rf"(?m)^{closing}(?= *\r?$)".encode()).search(old, start.end()):
        new = old[: start.start()] + marked + old[end.end() :]
    else:
        raise BenchmarkError(f"{results} has '{opening}' without '{closing}'")
    results.parent.mkdir(parents=True, exist_ok=True)
    results.write_bytes(new)
