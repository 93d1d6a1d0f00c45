import doctest
import re
from pathlib import Path

import trainer.rules

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")


def test_the_examples_on_the_api_page_give_what_they_show():
    examples = "".join(re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "api.md", None, 0)
    results = doctest.DocTestRunner().run(test)
    assert (results.failed, results.attempted) == (0, PAGE.count(">>>"))


def test_the_example_in_the_packages_docstring_gives_what_it_shows():
    assert doctest.testmod(trainer.rules) == (0, 2)


def test_the_api_page_lists_exactly_the_public_names():
    listed = re.findall(r"^\| `(\w+)", PAGE, re.MULTILINE)
    assert set(listed) == set(trainer.rules.__all__)
