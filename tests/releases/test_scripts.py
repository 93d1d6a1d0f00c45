"""Scripts written against earlier releases still run, and print what they printed then."""

import runpy
from pathlib import Path

import pytest


@pytest.mark.parametrize("release", ["1_0", "1_1", "1_2"])
def test_a_script_for_an_earlier_release_still_prints_the_same(release, capsys):
    script = Path(__file__).with_name(f"script_{release}.py")
    runpy.run_path(str(script), run_name="__main__")
    assert capsys.readouterr().out == script.with_suffix(".txt").read_text(encoding="utf-8")
