"""Each call gives what the program's command does."""

import json

import gradoku
import numpy
import pytest
from support import EVERY_STATUS, PUZZLE, PUZZLES, assert_written_as, columns_of, expected, program


def test_every_column_of_rate():
    names = [name for name in gradoku.COLUMNS if name not in ("solutions", "origin", "marks")]
    assert {"effort", "depth", "required"} < set(names)
    written = program("rate", "--columns", ",".join(names), "--order", "full", lines=EVERY_STATUS)
    assert_written_as(gradoku.rate(EVERY_STATUS, names, order="full"), columns_of(written))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, ""),
        ({"add": "effort,minimal"}, "--add effort,minimal"),
        ({"se_up_to": 2.3}, "--se-up-to 2.3"),
        ({"se_up_to": 4, "columns": "clues,se_bound"}, "--se-up-to 4 --columns clues,se_bound"),
        ({"columns": ["x_wing", "clues"]}, "--columns x_wing,clues"),
        ({"order": ["naked_single", "y_wing"]}, "--order naked_single,xy_wing"),
        ({"columns": ["y_wing", "X-Wing"]}, "--columns y_wing,X-Wing"),
        ({"columns": ["Grade", "SE-ep", "Tallies"]}, "--columns Grade,SE-ep,Tallies"),
    ],
)
def test_options_of_rate(options, words):
    written = program("rate", *words.split(), lines=EVERY_STATUS)
    assert_written_as(gradoku.rate(EVERY_STATUS, **options), columns_of(written))


def test_types_of_columns():
    whole = gradoku.rate([PUZZLE], ["rounds", "x_wing", "se", "grade"])
    assert [array.dtype for array in whole.values()] == ["int64", "int64", "float64", "object"]
    gaps = gradoku.rate([PUZZLE, "." * 81], ["clues", "rounds", "x_wing", "grade"])
    assert [array.dtype for array in gaps.values()] == ["int64", "float64", "float64", "object"]
    assert gaps["rounds"][0] == whole["rounds"][0]
    assert numpy.isnan(gaps["rounds"][1]) and gaps["grade"][1] is None


def test_solve_and_canonical():
    assert_written_as(gradoku.solve(EVERY_STATUS), columns_of(program("solve", lines=EVERY_STATUS)))
    counted = program("solve", "--count", "9", lines=EVERY_STATUS)
    assert_written_as(gradoku.solve(EVERY_STATUS, count=9), columns_of(counted))
    forms = program("rate", "--columns", "puzzle,variant,status,canonical", lines=EVERY_STATUS)
    assert_written_as(gradoku.canonical(EVERY_STATUS), columns_of(forms))


def test_verify():
    right, other = gradoku.solve(PUZZLES[:2])["solution"]
    grids = [right, other, PUZZLE, right[1] + right[1:]] * 300
    written = program("verify", lines=["puzzle,grid", *(f"{PUZZLE},{grid}" for grid in grids)])
    assert_written_as(gradoku.verify(grids, [PUZZLE] * len(grids)), columns_of(written))
    assert_written_as(gradoku.verify(grids), columns_of(program("verify", lines=grids)))
    assert set(gradoku.verify([right], diagonal=True)["verdict"]) == {"wrong"}

    bad = gradoku.verify([right[1:], None, right, "a"], [PUZZLE, PUZZLE, None, PUZZLE])
    assert set(bad["verdict"]) == {"malformed"}
    assert list(bad["detail"]) == [
        "80 cells, not 81",
        "it is missing",
        "the puzzle: it is missing",
        "cell 1 is neither a digit nor a blank",
    ]


def test_disguise():
    puzzles = [*PUZZLES[:600], None]
    names = ["puzzle", "status", "canonical", "rounds", "origin"]
    forms = gradoku.disguise(puzzles, 3, columns=names, seed=1)
    numpy.testing.assert_equal(
        {name: forms[name] for name in names[1:]},
        {name: values.repeat(3) for name, values in gradoku.rate(puzzles, names[1:]).items()},
    )
    assert list(forms["origin"][:4]) == [1, 1, 1, 2]
    assert len({*forms["puzzle"], *puzzles}) == 4 * 600 + 1
    again = gradoku.disguise(gradoku.digits(puzzles[:-1]), 3, seed=1, threads=3)
    assert list(again["puzzle"]) == list(forms["puzzle"][:-3])
    assert gradoku.disguise([PUZZLE])["puzzle"][0] != gradoku.disguise([PUZZLE])["puzzle"][0]


def test_a_seed_gives_the_variants_of_vary():
    puzzles, names = gradoku.solve(PUZZLES[:20])["solution"], "puzzle,variant,solution,origin"
    written = program("vary", "--disguise", "3", "--seed", "9", lines=puzzles)
    assert_written_as(gradoku.disguise(puzzles, 3, columns=names, seed=9), columns_of(written))
    written = program("vary", "--minimise", "--seed", "9", lines=puzzles)
    assert_written_as(gradoku.minimise(puzzles, names, seed=9), columns_of(written))


def test_minimise():
    grids = gradoku.solve(PUZZLES[:30])["solution"]
    made = gradoku.minimise(grids, ["puzzle", "solution", "minimal"], seed=1)
    assert list(made["solution"]) == list(grids) and made["minimal"].all()
    assert list(gradoku.minimize(grids, seed=1)["puzzle"]) == list(made["puzzle"])
    assert not {*gradoku.minimise(grids, seed=2)["puzzle"]} & {*made["puzzle"]}
    bad = gradoku.minimise(["1" + "0" * 80, "1"])
    assert list(bad["puzzle"]) == ["1" + "." * 80, None]
    assert list(bad["status"]) == ["multiple", "malformed"]


@pytest.mark.parametrize(
    ("puzzles", "options", "words"),
    [
        (EVERY_STATUS, {}, ""),
        (PUZZLES[:20], {"order": "full", "board": True}, "--order full --board"),
        (PUZZLES[:10], {"short": True}, "--short"),
        (PUZZLES[:20], {"order": "singles"}, "--order singles"),
        (
            expected("first_nested_trial.csv")["puzzle"][:1],
            {"order": "nested_trial"},
            "--order nested_trial",
        ),
        (expected("diagonal.csv")["puzzle"][:5], {"diagonal": True}, "--diagonal"),
    ],
)
def test_explain(puzzles, options, words):
    table = gradoku.explain(puzzles, **options)
    lines = program("explain", "--format", "json", *words.split(), lines=puzzles).splitlines()
    for row, line in zip(zip(*table.values(), strict=True), lines, strict=True):
        wanted = dict.fromkeys(table) | json.loads(line)
        del wanted["schema"]
        wanted["puzzle"] = wanted["puzzle"] or None
        wanted["detail"] = wanted["detail"].partition("\nIt has one solution as diagonal")[0]
        assert dict(zip(table, row, strict=True)) == wanted


def test_hints_lead_to_the_solution():
    rated = gradoku.rate(PUZZLES[:50], "puzzle,hardest,solution")
    row = list(rated["hardest"]).index("aic")
    grid, removed = gradoku.digits([rated["puzzle"][row]]).reshape(1, 9, 9), []
    for _ in range(729):
        step = {name: values[0] for name, values in gradoku.hint(grid, ruled_out=[removed]).items()}
        if step["pass"] == "none":
            break
        assert step["text"] and step["pattern"] and bool(step["place"]) != bool(step["remove"])
        removed += step["remove"]
        for placed in step["place"]:
            grid[0, int(placed["cell"][1]) - 1, int(placed["cell"][3]) - 1] = placed["digit"]
    assert removed and (grid.ravel() == gradoku.digits([rated["solution"][row]])).all()

    bad = gradoku.hint([None, "." * 81], ["status", "text"])
    assert list(bad["status"]) == ["malformed", "multiple"] and list(bad["text"]) == [None, None]
