"""pandas, Polars and Arrow, in and out, and the examples of docs/python.md."""

import io
import re

import gradoku
import pandas
import polars
import pyarrow
import pyarrow.compute
import pytest
from dask.distributed import LocalCluster
from support import EVERY_STATUS, PUZZLES, ROOT, as_written, program

SOME = [None, *PUZZLES[:3], None, "1"]
DIGITS = gradoku.digits(PUZZLES[:3])
ENCODED = pyarrow.array(SOME).dictionary_encode()
RUNS = pyarrow.compute.run_end_encode(pyarrow.array(SOME))
VIEWS = pyarrow.array(SOME, pyarrow.string_view())
# The last has a null for one cell.
HOLED = [*DIGITS.tolist(), [None, *DIGITS[0, 1:].tolist()]]
# Each example, and what it prints.
*EXAMPLES, (DASK_EXAMPLE, _) = re.findall(
    r"(?s)```python\n(.*?)```\n(?:\n```text\n(.*?)```)?", (ROOT / "docs/python.md").read_text()
)


@pytest.mark.parametrize(
    ("column", "items"),
    [
        *((pandas.Series(SOME, dtype=d), SOME) for d in (object, str, "string", "category")),
        (pandas.Series(SOME, dtype=pandas.ArrowDtype(pyarrow.string())), SOME),
        (pandas.Series(SOME, index=range(12, 0, -2)), SOME),
        (pandas.Series([float("nan")]), [None]),
        (pandas.DataFrame(DIGITS), PUZZLES[:3]),
        (polars.Series(SOME), SOME),
        (polars.Series(SOME, dtype=polars.Categorical), SOME),
        (polars.Series(PUZZLES[:3]), PUZZLES[:3]),
        (polars.Series(DIGITS), PUZZLES[:3]),
        (pyarrow.array(SOME), SOME),
        (pyarrow.array(SOME, pyarrow.large_string())[1:], SOME[1:]),
        (pyarrow.array(SOME).dictionary_encode(), SOME),
        (pyarrow.chunked_array([SOME[:2], SOME[2:]]), SOME),
        (pyarrow.chunked_array([pyarrow.array(SOME).dictionary_encode()]), SOME),
        (list(pyarrow.array(SOME)), SOME),
        (polars.Series(SOME, dtype=polars.Enum([*PUZZLES[:3], "1"])), SOME),
        *((pyarrow.chunked_array([c[:2], c[2:]]), SOME) for c in (ENCODED, RUNS, VIEWS)),
        *(
            (pandas.Series(pandas.arrays.ArrowExtensionArray(c)), SOME)
            for c in (ENCODED, RUNS, VIEWS)
        ),
        *(
            (column, [*PUZZLES[:3], None])
            for column in (
                pyarrow.array(HOLED),
                pyarrow.array(HOLED, pyarrow.list_(pyarrow.uint8(), 81)),
                pyarrow.table(
                    {
                        str(i): pyarrow.array(cells).dictionary_encode()
                        for i, cells in enumerate(zip(*HOLED, strict=True))
                    }
                ),
                pyarrow.array([*DIGITS.reshape(-1, 9, 9).tolist(), None]).to_pandas(),
                polars.Series(HOLED),
                polars.Series(HOLED, dtype=polars.Array(polars.UInt8, 81)).reshape((-1, 9, 9)),
                pandas.DataFrame(HOLED, dtype="Int8"),
                pandas.DataFrame(HOLED, dtype="int8[pyarrow]"),
                pyarrow.array([*DIGITS.tolist(), None]),
                pyarrow.array([*DIGITS.tolist(), None], pyarrow.list_(pyarrow.uint8(), 81)),
                pyarrow.array([*DIGITS.reshape(-1, 9, 9).tolist(), None]),
                polars.Series([*DIGITS.tolist(), None], dtype=polars.Array(polars.UInt8, 81)),
                polars.Series([*DIGITS.reshape(-1, 9, 9).tolist(), None]),
            )
        ),
    ],
)
def test_columns_are_read(column, items):
    assert as_written(gradoku.rate(column)) == as_written(gradoku.rate(items))


def test_a_tensor_that_is_stored_turned_is_refused():
    turned = DIGITS.reshape(-1, 9, 9).transpose(0, 2, 1)
    with pytest.raises(TypeError, match="axes are permuted"):
        gradoku.rate(pyarrow.FixedShapeTensorArray.from_numpy_ndarray(turned))


@pytest.mark.parametrize("make", [pandas.DataFrame, polars.DataFrame, pyarrow.table])
def test_a_whole_table_is_refused(make):
    with pytest.raises(ValueError, match="expected a sequence of strings"):
        gradoku.rate(make({"puzzle": PUZZLES[:3]}))


@pytest.mark.parametrize("puzzles", [PUZZLES[:50], EVERY_STATUS])
def test_a_data_frame_is_the_programs_table(puzzles):
    written = io.StringIO(program("rate", "--add", "solution,se", lines=puzzles))
    wanted = pandas.read_csv(written, dtype={"puzzle": str, "solution": str})
    made = pandas.DataFrame(gradoku.rate(puzzles, add="solution,se"))
    pandas.testing.assert_frame_equal(made, wanted)


@pytest.mark.parametrize("puzzles", [SOME, SOME[1:]])
def test_polars_and_arrow_take_a_result(puzzles):
    result = gradoku.rate(puzzles, ["grade", "status"])
    wanted = {name: list(values) for name, values in result.items()}
    assert pyarrow.table(result).to_pydict() == wanted
    assert polars.DataFrame(result).to_dict(as_series=False) == wanted


def test_the_examples_print_what_the_manual_says(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    names = {}
    assert len(EXAMPLES) >= 4
    for code, printed in EXAMPLES:
        exec(code, names)
        assert capsys.readouterr().out == printed


def test_the_dask_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "puzzles.parquet").mkdir()
    parts = [PUZZLES[:300], SOME, [None], PUZZLES[300:400]]
    for number, part in enumerate(parts):
        frame = pandas.DataFrame({"puzzle": part, "part": number}).astype({"puzzle": "string"})
        frame.to_parquet(f"puzzles.parquet/{number}.parquet")
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",  # Even with no dashboard, the scheduler serves HTTP.
        scheduler_kwargs={"dashboard": False},
        local_directory=tmp_path,
    ) as cluster:
        code, replaced = re.subn("tcp://scheduler:8786", cluster.scheduler_address, DASK_EXAMPLE)
        assert replaced == 1
        exec(code, {"__name__": "__main__"})

    rated = pandas.read_parquet("rated.parquet")
    assert list(rated["part"]) == [number for number, part in enumerate(parts) for _ in part]
    wanted = gradoku.rate(rated["puzzle"], ["status", "grade", "effort"])
    made = {name: rated[name].to_numpy(object, na_value=None) for name in wanted}
    assert as_written(made) == as_written(wanted) and rated["effort"].dtype == "Int64"
