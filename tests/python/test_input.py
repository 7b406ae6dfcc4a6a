"""The forms of puzzles, bad ones, and wrong arguments."""

import sys

import gradoku
import numpy
import pytest
from support import PUZZLE, PUZZLES, as_written

SOME = PUZZLES[:5]
DIGITS = numpy.array([[int(cell) for cell in puzzle.replace(".", "0")] for puzzle in SOME])
CALLS = [
    *(gradoku.rate, gradoku.solve, gradoku.canonical, gradoku.disguise, gradoku.minimise),
    *(gradoku.verify, gradoku.explain, gradoku.hint),
]
FORMS = {
    "tuple": tuple(SOME),
    "keys": dict.fromkeys(SOME).keys(),
    "zeros": [puzzle.replace(".", "0") for puzzle in SOME],
    "other blanks": [p.replace(".", blank) for p, blank in zip(SOME, "_-*x?", strict=True)],
    "lines of a file": [f"\ufeff{SOME[0]}\r\n", *(f" {puzzle}\n" for puzzle in SOME[1:])],
    "commas": [", ".join(puzzle) for puzzle in SOME],
    "bytes": [puzzle.encode() for puzzle in SOME],
    "items of an array": list(numpy.array(SOME)),
    **{f"strings {dtype}": numpy.array(SOME, dtype) for dtype in "OSU"},
    **{dtype: DIGITS.astype(dtype) for dtype in ("u1", "i1", "i2", "u4", "i8", ">i4")},
    "squares": DIGITS.reshape(-1, 9, 9),
    "by columns": numpy.asfortranarray(DIGITS),
    "strided": DIGITS.repeat(2, axis=0)[::2],
    "read-only": numpy.frombuffer(DIGITS.tobytes(), DIGITS.dtype).reshape(-1, 81),
    "nested lists": DIGITS.reshape(-1, 9, 9).tolist(),
    "list of arrays": list(DIGITS),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same(form):
    assert as_written(gradoku.rate(FORMS[form])) == as_written(gradoku.rate(iter(SOME)))
    assert gradoku.digits(FORMS[form]).tolist() == DIGITS.tolist()


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("nothing", [[], numpy.array([]), DIGITS[:0]])
def test_no_puzzles_give_no_rows(call, nothing):
    assert {name: len(rows) for name, rows in call(nothing).items()} == dict.fromkeys(call(SOME), 0)


def test_a_bad_string_is_a_row():
    bad = [None, float("nan"), "", PUZZLE[1:], PUZZLE + "1", PUZZLE * 2, b"\xff" * 81, [10] * 81]
    bad += [
        stray + PUZZLE[1:]
        for stray in ("a", ":", "/", "\0", "é", "\ud800", "\N{ARABIC-INDIC DIGIT ONE}")
    ]
    table = as_written(gradoku.rate([*bad, PUZZLE], add="solution,canonical,required"))
    assert table.pop("status") == ["malformed"] * len(bad) + ["ok"]
    assert set(table.pop("variant")) == {"classic"}
    assert {field for fields in table.values() for field in fields[:-1]} == {""}
    assert not gradoku.digits(bad[:2]).any()
    for grid in bad[2:]:
        with pytest.raises(ValueError, match=r"grids\[2\]: "):
            gradoku.digits([PUZZLE, None, grid])


def masked(where):
    array = numpy.ma.array(DIGITS, mask=False)
    array[where] = numpy.ma.masked
    return array


@pytest.mark.parametrize(
    "puzzles",
    [
        masked(1),
        masked(1).reshape(-1, 9, 9),
        list(masked(1)),
        numpy.ma.array(SOME, mask=[0, 1, 0, 0, 0]),
        list(numpy.ma.array(SOME, mask=[0, 1, 0, 0, 0])),
        numpy.array([SOME[0], None, *SOME[2:]], numpy.dtypes.StringDType(na_object=None)),
    ],
)
def test_a_masked_grid_is_missing(puzzles):
    assert list(gradoku.rate(puzzles)["puzzle"]) == [SOME[0], None, *SOME[2:]]
    assert gradoku.digits(puzzles).tolist() == masked(1).filled(0).tolist()


@pytest.mark.parametrize(
    "puzzles",
    [
        masked((1, 4)),
        masked((1, 4)).tolist(),
        [list(grid) for grid in masked((1, 4)).reshape(-1, 9, 9)],
    ],
)
def test_a_masked_cell_makes_a_grid_malformed(puzzles):
    assert list(gradoku.rate(puzzles)["puzzle"]) == [SOME[0], None, *SOME[2:]]
    with pytest.raises(ValueError, match=r"grids\[1\]: cell 5 "):
        gradoku.digits(puzzles)


@pytest.mark.parametrize(
    ("dtype", "number"),
    [("u1", 10), ("u1", ord("1")), ("i1", -1), ("i2", 257), ("i4", -256), ("i8", 2**32 + 1)],
)
def test_a_bad_number_is_a_row(dtype, number):
    digits = DIGITS.astype(dtype)
    digits[1, 80] = number
    assert list(gradoku.rate(digits)["status"]) == ["ok", "malformed", "ok", "ok", "ok"]
    with pytest.raises(ValueError, match=r"grids\[1\]: a number is not from 0 to 9"):
        gradoku.digits(digits)


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(
    ("puzzles", "error", "message"),
    [
        (PUZZLE, TypeError, r"not one string; for one puzzle, pass \[puzzle\]"),
        (None, TypeError, "expected a sequence of strings.* not NoneType"),
        ({"puzzle": SOME}, TypeError, "not dict"),
        (DIGITS[:, :80], ValueError, r"\(n, 81\) or \(n, 9, 9\), not the shape \(5, 80\)"),
        (DIGITS[0], ValueError, r"not the shape \(81,\); for one puzzle"),
        (DIGITS / 1, TypeError, "integer array.* not an array of float64"),
        (DIGITS > 0, TypeError, "not an array of bool"),
        ([PUZZLE, 4.8e80], TypeError, r"\[1\]: expected a string.* not float"),
        (DIGITS[0].tolist(), TypeError, r"\[0\]: expected a string.* not int"),
        ([[0] * 9] * 9, ValueError, r"not the shape \(9,\)"),
        ([[[0] * 9] * 8 + [[0]]], ValueError, "unequal length"),
        ([[0.5] * 81], TypeError, "not an array of float64"),
    ],
)
def test_a_wrong_shape_or_type_is_an_error(call, puzzles, error, message):
    with pytest.raises(error, match=message):
        call(puzzles)


@pytest.mark.parametrize(
    ("call", "options", "error", "message"),
    [
        ("rate", {"columns": ["grades"]}, ValueError, "one of status, .*did you mean 'grade'"),
        ("rate", {"columns": "aic", "order": "singles"}, ValueError, "aic is not in the order"),
        ("rate", {"columns": [3]}, TypeError, "columns: expected a name or a list of names"),
        ("rate", {"columns": "se", "diagonal": True}, ValueError, "se is defined for classic"),
        ("rate", {"order": "aic,nope"}, ValueError, "'nope'; expected one of standard, .*x_wing"),
        ("rate", {"order": ["aic", "aic"]}, ValueError, "twice.*'aic'"),
        ("rate", {"order": None}, TypeError, "order: expected a name"),
        ("rate", {"se_up_to": 95}, ValueError, "from 1.0 to 20.0"),
        ("rate", {"threads": 0}, ValueError, "threads: expected a whole number of 1 or more"),
        ("rate", {"threads": 1.5}, TypeError, "threads: expected a whole number"),
        ("rate", {"diagonal": "no"}, TypeError, "True or False"),
        ("rate", {"progress": "yes"}, TypeError, "or a function"),
        ("solve", {"count": 0}, ValueError, "count: expected"),
        ("disguise", {"seed": -1}, ValueError, "seed: expected"),
        ("verify", {"puzzles": SOME}, ValueError, "one for each of 1 grids, not 5"),
        ("verify", {"columns": "grade"}, ValueError, "one of puzzle, grid, verdict, detail"),
        ("hint", {"ruled_out": []}, ValueError, "not 0 items for 1 puzzles"),
        ("hint", {"ruled_out": [[{"cell": "r0c1", "digit": 1}]]}, ValueError, "r0c1"),
        ("generate", {"grade": "tough"}, ValueError, "grade: expected one of easy, medium"),
        ("generate", {"hardest": "singles"}, ValueError, "hardest: expected one of hidden_single"),
        ("generate", {"symmetry": "round"}, ValueError, "one of none, rotate180"),
        ("generate", {"clues": 16}, ValueError, "there are no such puzzles: .*17"),
        ("generate", {"clues": (30, 26)}, ValueError, "clues: expected a number or a rising pair"),
        ("generate", {"clues": "26-30"}, TypeError, "clues: expected a number or a rising pair"),
        ("generate", {"aims": {"grade": 1}}, ValueError, "aims: expected one of .*effort"),
        ("generate", {"pattern": "x."}, ValueError, "pattern: expected 81 cells"),
        ("generate", {"pattern": "01" * 40 + "0"}, ValueError, "with '.' for each blank"),
        ("generate", {"time_limit": 0}, ValueError, "seconds above zero"),
    ],
)
def test_a_wrong_option_is_an_error(call, options, error, message):
    with pytest.raises(error, match=message):
        getattr(gradoku, call)(1 if call == "generate" else [PUZZLE], **options)


@pytest.mark.parametrize("call", CALLS)
def test_a_call_leaves_no_references_behind(call):
    puzzles = [PUZZLE, "1"]
    watched = (PUZZLE, sys.intern("malformed"), sys.intern("digit"))
    call(puzzles)
    before = [*map(sys.getrefcount, watched)]
    call(puzzles)
    assert [*map(sys.getrefcount, watched)] == before
