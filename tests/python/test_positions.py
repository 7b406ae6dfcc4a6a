"""Cells, positions, hints for a game, and partial credit."""

import json

import gradoku
import numpy
import pytest
from support import PUZZLE, PUZZLES, assert_written_as, columns_of, program

LESSONS = program("explain", "--at", "pointing", "--format", "json", lines=PUZZLES[:60]).split()
GRIDS = [json.loads(line)["grid"] for line in LESSONS]
CANDIDATES = [json.loads(line)["candidates"] for line in LESSONS]
WANTED = columns_of(program("rate", "--marks", lines=LESSONS))
FLAGS = numpy.array([[mark != "." for mark in marks] for marks in WANTED["marks"]])


def test_cells_are_unsigned_arrays_with_named_codes():
    table = gradoku.rate([PUZZLE, None], "cell_round,cell_pass,cell_grade,hardest,grade,rounds")
    assert table["cell_round"].dtype == numpy.uint16 and table["cell_pass"].dtype == numpy.uint8
    assert table["cell_grade"].shape == (2, 81) and not table["cell_grade"][1].any()
    assert table["cell_round"][0].max() == table["rounds"][0]
    assert gradoku.CELL_GRADES[table["cell_grade"][0].max()] == table["grade"][0]
    assert table["hardest"][0] in {gradoku.CELL_PASSES[code] for code in table["cell_pass"][0]}
    assert gradoku.rate(PUZZLES[:9], "cell_pass", where="clues<0")["cell_pass"].shape == (0, 81)


@pytest.mark.parametrize(
    "marks",
    [
        WANTED["marks"],
        CANDIDATES,
        [[[int(digit) for digit in cell] for cell in cells] for cells in CANDIDATES],
        FLAGS.reshape(-1, 81, 9),
        FLAGS.reshape(-1, 9, 9, 9).astype("i4"),
    ],
)
def test_marks_beside_the_puzzles(marks):
    assert_written_as(gradoku.rate(GRIDS, marks=marks), WANTED)


def test_marks_alone():
    wanted = columns_of(program("solve", "--marks", lines=[*WANTED["marks"], PUZZLE]))
    assert_written_as(gradoku.solve([*WANTED["marks"], PUZZLE], marks=True), wanted)
    solved = gradoku.solve(FLAGS.reshape(-1, 81, 9), "marks", marks=True)
    assert list(solved["marks"]) == WANTED["marks"]
    told = gradoku.explain([WANTED["marks"][0], "12 3"], marks=True)
    assert told["rounds"][0][0]["pass"] == "pointing" and told["status"][1] == "malformed"
    bad = gradoku.explain([PUZZLE], marks=["12 3"])
    assert "pencil marks" in bad["detail"][0]


@pytest.mark.parametrize("diagonal", [False, True])
def test_a_cell_is_filled_if_no_cell_in_sight_has_its_one_digit(diagonal):
    rows, columns = numpy.divmod(numpy.arange(81), 9)
    units = [rows, columns, rows // 3 * 3 + columns // 3]
    sees = numpy.any([unit[:, None] == unit for unit in units], axis=0)
    for line in [rows == columns, rows + columns == 8][: 2 * diagonal]:
        sees |= line[:, None] & line
    sees &= ~numpy.eye(81, dtype=bool)
    flags = numpy.random.default_rng(1).random((300, 81, 9)) < 0.08
    is_filled = (flags.sum(2) == 1) & ~(flags & (sees @ flags)).any(2)
    table = gradoku.solve(flags, "puzzle", marks=True, diagonal=diagonal)
    assert is_filled.any()
    assert (gradoku.digits(table["puzzle"]) == is_filled * (flags.argmax(2) + 1)).all()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"columns": "se", "marks": True}, "se cannot go with marks"),
        ({"where": "minimal=1", "marks": True}, "minimal cannot go with marks"),
        ({"unique": True, "marks": True}, "unique cannot go with marks"),
        ({"columns": "marks"}, "only positions"),
        ({"marks": []}, "one for each"),
        ({"marks": numpy.full((1, 81, 9), 2)}, "only 0 and 1"),
    ],
)
def test_what_has_no_meaning_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        gradoku.rate([PUZZLE], **options)


def test_hints_are_the_programs():
    solution = gradoku.solve([PUZZLE])["solution"][0]
    cell = PUZZLE.index(".")
    other = str(int(solution[cell]) % 9 + 1)
    games = [
        {"puzzle": PUZZLE, "grid": PUZZLE.replace(".", other, 1), "marks": None},
        {"puzzle": PUZZLE, "grid": PUZZLE, "marks": [other * (i == cell) for i in range(81)]},
        {"puzzle": PUZZLE, "grid": solution, "marks": None},
        {"puzzle": json.loads(LESSONS[0])["puzzle"], "grid": GRIDS[0], "marks": CANDIDATES[0]},
    ]
    puzzles, grids, marks = zip(*(game.values() for game in games), strict=True)
    table = gradoku.hint(puzzles, "kind,cells,text,mistakes,step", grids=grids, marks=marks)
    assert list(table["kind"]) == ["wrong_digit", "lost_candidate", "solved", "step"]
    lines = program("hint", "--format", "json", lines=map(json.dumps, games)).splitlines()
    for name, column in table.items():
        assert list(column) == [json.loads(line).get(name) for line in lines]


def test_verify_finds_a_grid_in_a_text_and_gives_credit():
    solution, other = gradoku.solve(PUZZLES[:2])["solution"]
    rows = "\n".join(" ".join(solution[at : at + 9]) for at in range(0, 81, 9))
    answers = [f"The answer is {solution}.", f"Here:\n{rows}\nDone!", PUZZLE, "No idea"]
    answers += [f"Either {solution} or {other}", f"Given {PUZZLE}, I get {other}"]
    lines = [json.dumps({"puzzle": PUZZLE, "grid": answer}) for answer in answers]
    names = "verdict,cells_right,cells_wrong,cells_blank"
    wanted = columns_of(program("verify", "--columns", names, lines=lines))
    assert wanted["verdict"] == ["correct"] * 2 + ["incomplete"] + ["malformed"] * 2 + ["wrong"]
    assert_written_as(gradoku.verify(answers, [f"Solve {PUZZLE} now"] * 6, names), wanted)
    assert numpy.isnan(gradoku.verify([solution], None, "cells_right")["cells_right"][0])
