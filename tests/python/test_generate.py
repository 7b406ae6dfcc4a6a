"""Generated puzzles are the program's, and meet the request."""

import warnings

import gradoku
import pytest
from support import assert_written_as, columns_of, program


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, ""),
        ({"grade": "hard", "symmetry": "mirror"}, "--grade hard --symmetry mirror"),
        ({"clues": (30, None), "rounds": 5}, "--clues 30- --rounds 5"),
        ({"hardest": "skyscraper"}, "--hardest skyscraper"),
        (
            {"grade": "easy", "minimal": True, "order": "singles"},
            "--grade easy --minimal --order singles",
        ),
        ({"diagonal": True}, "--diagonal"),
    ],
)
def test_generate(options, words):
    written = program("generate", "-n", "6", "--seed", "5", *words.split())
    assert_written_as(gradoku.generate(6, seed=5, **options), columns_of(written))


def test_generate_keeps_to_a_pattern_and_to_aims():
    cells = gradoku.digits(gradoku.generate(1, clues=32, seed=1)["puzzle"]) > 0
    pattern = "".join("x" if is_clue else "." for is_clue in cells[0])
    made = gradoku.generate(2, "puzzle,se", pattern=pattern, aims={"se": (2.6, 4.2)}, seed=1)
    assert (gradoku.digits(made["puzzle"]) > 0).tolist() == cells.tolist() * 2
    assert all(2.6 <= se <= 4.2 for se in made["se"])


def test_generate_draws_a_seed_and_keeps_a_time_limit():
    assert gradoku.generate(1)["puzzle"][0] != gradoku.generate(1)["puzzle"][0]
    assert len(gradoku.generate(0)["puzzle"]) == 0
    with pytest.warns(RuntimeWarning, match="time limit was reached with 0 of 5 puzzles"):
        assert len(gradoku.generate(5, clues=17, seed=1, time_limit=0.2)["puzzle"]) == 0
    with pytest.raises(RuntimeWarning, match="may run for very long"), warnings.catch_warnings():
        warnings.simplefilter("error")
        gradoku.generate(1, clues=17)


@pytest.mark.parametrize("options", [{}, {"grade": "easy"}, {"diagonal": True}])
def test_a_few_puzzles_are_the_first_of_many(options):
    for seed in range(10):
        many = list(gradoku.generate(50, "puzzle", seed=seed, **options)["puzzle"])
        for count in (1, 5):
            few = gradoku.generate(count, "puzzle", seed=seed, **options)["puzzle"]
            assert list(few) == many[:count]


def test_levels_are_those_of_the_program(tmp_path):
    written = columns_of(program("generate", "--levels", "app", "-n", "4", "--seed", "5"))
    assert_written_as(gradoku.generate(4, levels="app", seed=5), written)

    words = ["--level", "z=3:clues=30", "--level", "a=2:grade=hard", "--columns", "q=puzzle,level"]
    written = columns_of(program("generate", "--seed", "5", *words))
    levels = {"z": (3, "clues=30"), "a": "grade=hard"}
    assert_written_as(gradoku.generate(2, "q=puzzle,level", levels=levels, seed=5), written)

    path = tmp_path / "levels.txt"
    path.write_text("z: clues=30\nwrong\n")
    with pytest.raises(ValueError, match=r"levels\.txt:2: expected NAME:FILTER"):
        gradoku.generate(levels=path)
