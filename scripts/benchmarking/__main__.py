"""Measures the sections that were asked for, and writes each as soon as it is done."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from . import baseline, explainer, generating, hard_end, package, shell, speed, tables
from .markdown import printable, replace_section
from .options import ROOT, name_of, options, parse

# Each yields the paragraphs of its section.
SECTIONS = {
    "setup": tables.setup,
    "baseline": baseline.section,
    "speed": speed.section,
    "isa": tables.instruction_sets,
    "threads": tables.threads,
    "serial": tables.serial_share,
    "memory": tables.memory,
    "startup": tables.startup,
    "python": package.python,
    "javascript": package.javascript,
    "lanes": tables.lanes,
    "se": explainer.section,
    "nested": hard_end.nested,
    "nested-agreement": hard_end.nested_agreement,
    "braids": hard_end.braids,
    "generate": generating.fresh,
    "vary": generating.varied,
    "rows": tables.arranging,
    "others": tables.other_commands,
}


def is_wanted(section: str) -> bool:
    if section == "baseline" and options.baseline:
        return True
    if options.only or options.baseline:
        has_column = any(name_of(corpus) in options.only for corpus in options.corpora)
        return section in options.only or (section == "speed" and has_column)
    if section.startswith("nested"):
        return bool(options.se_corpus)
    if section == "javascript":
        return package.WEB_PACKAGE.exists()
    return section not in ("baseline", "lanes")  # Lanes are only for those who tune the passes.


def make_build(folder: Path) -> Path:
    configure = ["-G", "Ninja", "--log-level=WARNING", "-DGRADOKU_BENCH=ON"]
    configure += ["-DGRADOKU_PYTHON=ON", f"-DPython_EXECUTABLE={sys.executable}"]
    subprocess.run(["cmake", "-S", ROOT, "-B", folder, *configure], check=True, stdout=sys.stderr)
    targets = ["--target", "gradoku", "gradoku_bench", "gradoku_python", "gradoku_stages"]
    jobs = f"--parallel={shell.CORES}"
    subprocess.run(["cmake", "--build", folder, jobs, *targets], check=True, stdout=sys.stderr)
    return folder


def main() -> None:
    start = time.monotonic()
    parse(list(SECTIONS), list(baseline.ROWS))
    options.build = options.build or make_build(ROOT / "build-benchmark")
    if not os.access(options.build / "gradoku", os.X_OK):
        raise shell.BenchmarkError(f"{options.build} has no gradoku")
    shell.variables["PATH"] = f"{options.build.absolute()}:{os.environ['PATH']}"
    for name in filter(is_wanted, SECTIONS):
        print(f"== {name} ({time.monotonic() - start:.0f} s in)", file=sys.stderr)
        text = "\n\n".join(SECTIONS[name]())
        if name == "baseline":  # The results are those of one build.
            print(text)
        else:
            replace_section(options.results, name, text)


signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the scratch folder is removed.
try:
    main()
except (shell.BenchmarkError, OSError, ImportError, subprocess.CalledProcessError) as error:
    sys.exit(f"benchmark: {printable(str(error))}")
except KeyboardInterrupt:
    sys.exit(130)
