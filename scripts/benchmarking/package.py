"""The packages beside the program. Python's is loaded into this process, from the build folder."""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from timeit import timeit
from typing import Any

from . import shell
from .answers import require
from .markdown import Row, figure, table, text
from .options import ROOT, options
from .workloads import main

PUZZLES_A_SECOND = 1_000_000  # For each of --seconds
SINGLE_CALLS = 2000
WEB_PACKAGE = ROOT / "build-web/package/node.js"
# Prints the seconds of a call, and then its answers. The first call has V8 compile the code.
NODE_PROGRAM = """
const gradoku = await (await import(process.argv[1])).load();
const puzzles = fs.readFileSync(process.argv[2], "utf8").trim().split("\\n");
gradoku.rate(puzzles.slice(0, 50000));
const start = performance.now(), { hardest } = gradoku.rate(puzzles);
console.log((performance.now() - start) / 1000, hardest.join(" "));
"""


def fastest(*timings: Callable[[], float]) -> list[float]:
    runs = [[timing() for timing in timings] for _ in range(options.runs)]
    return [min(seconds) for seconds in zip(*runs, strict=True)]


def timed(call: Callable[[], Any], cpu: bool = True) -> Callable[[], float]:
    return partial(timeit, call, timer=time.process_time if cpu else time.perf_counter, number=1)


def python() -> Iterator[str]:
    sys.path.insert(0, str(options.build / "python"))
    import gradoku

    count = max(1, int(PUZZLES_A_SECOND * options.seconds))
    wanted = main().run('gradoku rate -q --no-header --columns hardest "$IN"', count).output.split()
    strings = shell.INPUT.read_text().split()
    forms = (gradoku.digits(strings), strings)
    agrees = all(list(gradoku.rate(form)["hardest"]) == wanted for form in forms)
    require(agrees, "the package's ratings differ from the program's")

    rows: list[Row] = []
    for threads, cpu in ((1, True), (shell.CORES, False)):
        for columns in (None, "grade,effort,depth", "cell_round,cell_pass,cell_grade"):
            job = f"rate --columns {columns}" if columns else "rate"
            program = partial(shell.seconds, f'gradoku {job} -q -j{threads} "$IN"', cpu)
            calls = (partial(gradoku.rate, form, columns, threads=threads) for form in forms)
            own, array, listed = fastest(program, *(timed(call, cpu) for call in calls))
            how = f"{threads}, in {'CPU' if cpu else 'wall'} time"
            rows.append((f"`{job}`", how, own, array / own, listed / own))
    yield f"""## Python

{count:,} puzzles of {text(main().name)}. The program reads a file and discards
its output. The last two columns are the time of `gradoku.rate` over the program's."""
    titles = ["Job", "Threads", "The program, s", "From an array", "From a list of strings"]
    yield table(titles, rows, words=2)

    easy = gradoku.generate(SINGLE_CALLS, "puzzle", grade="easy", seed=1)["puzzle"]
    grids = gradoku.digits(easy)[:, None]
    seconds = fastest(
        timed(lambda: all(gradoku.rate([puzzle]) for puzzle in easy)),
        timed(lambda: all(gradoku.rate(grid) for grid in grids)),
        timed(lambda: all(gradoku.hint([puzzle]) for puzzle in easy)),
        timed(lambda: all(gradoku.generate(1, seed=seed) for seed in range(SINGLE_CALLS))),
    )
    yield (
        "`gradoku.rate` on one easy puzzle takes {} µs of CPU time from a string, and {} µs from an"
        " array.\n`gradoku.hint` takes {} µs, and `gradoku.generate(1)` {} µs."
    ).format(*(figure(1e6 * each / SINGLE_CALLS) for each in seconds))


def javascript() -> Iterator[str]:
    require(WEB_PACKAGE.exists(), "run scripts/web first")
    count = max(1, int(PUZZLES_A_SECOND * options.seconds / 4))
    wanted = main().run('gradoku rate -q --no-header --columns hardest "$IN"', count).output.split()

    def in_node() -> float:
        node = ("node", "--input-type=module", "--eval", NODE_PROGRAM, WEB_PACKAGE, shell.INPUT)
        seconds, *hardest = shell.text(*node).split()
        require(hardest == wanted, "the package's ratings differ from the program's")
        return float(seconds)

    program = partial(shell.seconds, 'gradoku rate -q -j1 --isa portable "$IN"', False)
    own, web = fastest(program, in_node)
    yield f"""## JavaScript

In node {shell.text("node", "--version").strip()}, `rate` takes {figure(1e6 * web / count)} µs \
a puzzle, on {count:,} of {text(main().name)}.
That is {figure(web / own)} times as long as the program with `--isa portable` on one thread."""
