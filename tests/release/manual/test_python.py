"""The Python examples of release f4e7b49 print what its manual says."""

import os
import re
import subprocess
from pathlib import Path

import pandas

ROOT = Path(__file__).resolve().parents[3]
# Each example, and what it prints.
(LOADING, _), *PACKAGE, (DASK, _) = re.findall(
    r"(?s)```python\n(.*?)```\n(?:\n```text\n(.*?)```)?",
    Path(__file__).with_name("examples.md").read_text(),
)
GRID = "34.91....1....3......4.5....9.6.....5...7.6.47..39..2..6.2...78..3.....6......1.."


def test_the_package(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    names = {}
    assert len(PACKAGE) == 5
    for code, printed in PACKAGE:
        exec(code, names)
        assert capsys.readouterr().out == printed


def test_loading_a_rated_file(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    command = [os.environ["GRADOKU"], "rate", GRID, "--solution", "-o", "rated.csv.gz"]
    subprocess.run(command, check=True)
    exec(LOADING, {})
    assert capsys.readouterr().out.split()[-3:] == ["master", "1", "30.0"]


def test_dask(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    pandas.DataFrame({"puzzle": [GRID, "1"]}).to_parquet("puzzles.parquet")
    # Without a client, Dask works in this process.
    exec(DASK.replace("from dask.distributed import", "from contextlib import nullcontext as"), {})
    rated = pandas.read_parquet("rated.parquet")
    assert list(rated["status"]) == ["ok", "malformed"] and rated["grade"][0] == "master"
