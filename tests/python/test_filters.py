"""Filters, cut orders, mixes and neighbours give the program's rows."""

import gradoku
import pytest
from support import EVERY_STATUS, PUZZLE, PUZZLES, assert_written_as, columns_of, program

TWINS = gradoku.disguise(PUZZLES[:1500], seed=1)["puzzle"].tolist()
MANY = [*EVERY_STATUS, *PUZZLES[:2500], *TWINS]


@pytest.fixture
def listed(tmp_path):
    path = tmp_path / "listed.txt"
    path.write_text("\n".join(TWINS[::3]))
    return path


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"where": "grade>=hard and x_wing=0"}, ["--where", "grade>=hard and x_wing=0"]),
        (
            {"where": ["clues<24", "status!=ok or se<2"]},
            ["--where", "clues<24 and (status!=ok or se<2)"],
        ),
        ({"where": "clues>81"}, ["--where", "clues>81"]),
        ({"unique": True}, ["--unique"]),
        ({"unique": True, "where": "grade=easy"}, ["--unique", "--where", "grade=easy"]),
        ({"up_to": "claiming"}, ["--up-to", "claiming"]),
    ],
)
def test_rate(options, words, threads):
    written = columns_of(program("rate", *words, lines=MANY))
    assert_written_as(gradoku.rate(MANY, threads=threads, **options), written)


def test_not_in_drops_disguises_and_origin_says_what_is_left(listed):
    written = columns_of(program("solve", "--not-in", listed, lines=MANY))
    assert_written_as(gradoku.solve(MANY, not_in=TWINS[::3]), written)
    left = gradoku.rate(PUZZLES[:6], "origin", not_in=TWINS[::3])
    assert left["origin"].tolist() == [2, 3, 5, 6]
    assert len(gradoku.rate(PUZZLES[:6], not_in=[])["puzzle"]) == 6


def test_generate_with_a_mix_and_filters(tmp_path):
    mix = {"hard": 3, "easy": 4}
    first = gradoku.generate(mix=mix, seed=2, where="rounds>=6")["puzzle"][::2]
    (tmp_path / "first").write_text("\n".join(first))
    words = ["--mix", "hard=3,easy=4", "--seed", "2", "--where", "rounds>=6", "--up-to", "x_wing"]
    written = columns_of(program("generate", *words, "--not-in", tmp_path / "first"))
    made = gradoku.generate(mix=mix, seed=2, where="rounds>=6", up_to="x_wing", not_in=first)
    assert_written_as(made, written)
    assert made["grade"].tolist() == ["hard"] * 3 + ["easy"] * 4
    assert not set(first) & set(made["puzzle"])
    assert gradoku.generate(2, "origin")["origin"].tolist() == [1, 2]


def test_neighbours():
    names = "puzzle,solution,origin,grade"
    written = program("vary", "--neighbours", "--unique", "--columns", names, lines=PUZZLES[:20])
    assert_written_as(gradoku.neighbours(PUZZLES[:20], names, unique=True), columns_of(written))


def test_a_bad_puzzle_stands_in_place_of_its_neighbours():
    table = gradoku.neighbours([None, PUZZLE, "." * 81, "11" + "." * 79])
    good = len(gradoku.neighbours([PUZZLE])["puzzle"])
    assert table["status"].tolist() == ["malformed", *["ok"] * good, "multiple", "conflict"]
    assert table["origin"].tolist() == [1, *[2] * good, 3, 4]


def test_up_to_cuts_the_order_of_explanations_and_hints():
    stuck = gradoku.rate(PUZZLES[:50], "stalled", up_to="naked_single", where="left>0")["stalled"]
    assert set(gradoku.hint(stuck, up_to="naked_single")["pass"]) == {"search"}
    assert set(gradoku.explain(stuck[:2], up_to="naked_single")["grade"]) == {"beyond"}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: gradoku.rate([], where="grade>"), "where: expected a value at the end"),
        (lambda: gradoku.rate([PUZZLE], where="colour=1"), "where: there is no column 'colour'"),
        (lambda: gradoku.rate([PUZZLE], where="bug>0"), "the order full has it"),
        (lambda: gradoku.rate([], where="se>1", diagonal=True), "se cannot go with diagonal=True"),
        (lambda: gradoku.rate([PUZZLE], not_in=[PUZZLE, "12"]), r"not_in\[1\]"),
        (lambda: gradoku.rate([PUZZLE], up_to="bug"), "up_to: expected one of hidden_single"),
        (lambda: gradoku.generate(3, mix={"easy": 1}), "mix: it gives"),
        (lambda: gradoku.generate(mix={"simple": 1}), "mix: expected one of easy"),
        (lambda: gradoku.generate(grade="easy", where="se>5"), "no such easy puzzles"),
    ],
)
def test_mistakes_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_a_pass_that_the_order_lacks_draws_a_warning():
    with pytest.warns(RuntimeWarning, match="where names skyscraper"):
        assert len(gradoku.rate([PUZZLE], where="hardest=skyscraper")["puzzle"]) == 0
