"""Puzzles with more or fewer clues are the program's."""

import gradoku
import pytest
from support import PUZZLES, assert_written_as, columns_of, program

COLUMNS = "puzzle,solution,origin,grade,id=fingerprint,least_in_unit"
EXTREME = list(gradoku.generate(4, grade="extreme", seed=1)["puzzle"])
PADDED = list(gradoku.add_clues(PUZZLES[:20], 3, seed=1)["puzzle"])


@pytest.mark.parametrize(
    ("call", "words", "puzzles"),
    [
        (lambda p: gradoku.add_clues(p, 4, COLUMNS, seed=2), "--add-clues 4", PUZZLES[:3000]),
        (lambda p: gradoku.ease_to(p, "expert", COLUMNS, seed=2), "--ease-to expert", EXTREME),
        (lambda p: gradoku.all_minimals(p, COLUMNS), "--all-minimals", PADDED),
    ],
)
def test_rows_are_those_of_the_program(call, words, puzzles):
    written = program("vary", *words.split(), "--seed", "2", "--columns", COLUMNS, lines=puzzles)
    assert_written_as(call(puzzles), columns_of(written))


def test_a_puzzle_with_no_result_is_told_and_a_bad_one_is_a_row():
    easy = gradoku.generate(grade="easy", seed=1)["puzzle"][0]
    with pytest.warns(RuntimeWarning, match="found for 1 of the puzzles"):
        table = gradoku.ease_to([easy, "12", "." * 81, EXTREME[0]], "expert", seed=1)
    assert list(table["origin"]) == [2, 3, 4]
    assert list(table["status"]) == ["malformed", "multiple", "ok"]
    assert list(gradoku.all_minimals(["12", "." * 81])["status"]) == ["malformed", "multiple"]


def test_same_by():
    expanded = gradoku.rate(EXTREME, "stalled", order="singles")["stalled"]
    tested = [expanded[0], gradoku.ease_to(EXTREME[1:2], "easy", seed=1)["puzzle"][0], "." * 81]
    assert tested[0] != EXTREME[0]
    for same_by, left in [("form", [1, 2, 3]), ("expanded", [2, 3]), ("solution", [3])]:
        table = gradoku.rate(tested, "origin", not_in=[*EXTREME, "1" + "." * 80], same_by=same_by)
        assert list(table["origin"]) == left
        table = gradoku.solve([*EXTREME, *tested], "origin", unique=True, same_by=same_by)
        assert list(table["origin"][4:] - 4) == left
