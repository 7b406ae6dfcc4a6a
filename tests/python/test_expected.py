"""The values of the expected files. These need only the package, so install.sh runs them too."""

import re

import gradoku
import pytest
from support import assert_written_as, expected

CASES = expected("cases.tsv")


@pytest.mark.parametrize(("name", "options"), list(zip(*CASES.values(), strict=True)))
def test_ratings(name, options):
    wanted = expected(name)
    arguments = {key: value or True for key, value in re.findall(r"--(\w+) ?([\w,]*)", options)}
    assert_written_as(gradoku.rate(wanted["puzzle"], **arguments), wanted)


def test_sudoku_explainer_ratings():
    wanted = {column: values[:40] for column, values in expected("se-first-steps.tsv").items()}
    assert_written_as(gradoku.rate(wanted["puzzle"], list(wanted)), wanted)


def test_sukaku_explainer_ratings():
    puzzles, ratings = (values[::10] for values in expected("sukaku.tsv").values())
    assert_written_as(gradoku.rate(puzzles, "se_sukaku"), {"se_sukaku": ratings})
