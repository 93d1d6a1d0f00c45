"""Scripts written against earlier releases still run, and print what they printed then."""

import runpy
from pathlib import Path


def test_a_script_for_release_1_0_still_prints_the_same(capsys):
    script = Path(__file__).with_name("script_1_0.py")
    runpy.run_path(str(script), run_name="__main__")
    assert capsys.readouterr().out == script.with_suffix(".txt").read_text(encoding="utf-8")
