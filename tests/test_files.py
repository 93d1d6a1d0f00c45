import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from trainer.errors import CroupierError
from trainer.files import COURSES, DRILLS, HOUSES, decode, read_source, write_text
from trainer.rules import load_house


def test_the_five_houses_are_built_in():
    assert set(HOUSES.paths()) == {
        "standard",
        "big-table",
        "ez",
        "no-commission",
        "side-bets",
        "tiger",
    }


def test_the_users_own_file_takes_the_place_of_a_built_in_one(home):
    assert HOUSES.is_built_in(HOUSES.find("EZ").path)
    write_text(home / "houses" / "Ez.toml", "# mine")
    assert HOUSES.find("EZ").text == "# mine"
    assert not HOUSES.is_built_in(HOUSES.find("ez").path)


@pytest.mark.parametrize("saved", ["Mine.toml", "Mine.toml.txt"])
@pytest.mark.parametrize("typed", ["Mine", "Mine.toml"])
def test_a_file_is_found_and_named_whatever_notepad_added(tmp_path, saved, typed):
    (tmp_path / saved).write_text("# mine")
    source = HOUSES.find(typed, tmp_path)
    assert (source.key, source.text) == ("mine", "# mine")
    assert HOUSES.add(source).name == "mine.toml"
    assert HOUSES.find(source.key).text == "# mine"


def test_a_file_saved_straight_into_the_folder_by_notepad_is_on_the_shelf(home):
    write_text(home / "houses" / "mine.toml.txt", "# mine")
    write_text(home / "houses" / "._mine.toml", "\0")
    assert [key for key in HOUSES.paths() if "mine" in key] == ["mine"]


def test_an_accent_gives_the_same_key_however_the_system_spells_it(home):
    write_text(home / "houses" / "cafe\u0301.toml", "# mine")
    assert HOUSES.find("caf\xe9").key == HOUSES.find("cafe\u0301").key == "caf\xe9"


def test_a_misspelt_name_is_answered_with_the_nearest():
    with pytest.raises(CroupierError) as refusal:
        HOUSES.find("standrad")
    assert str(refusal.value) == (
        'No house named "standrad", and no such file. Did you mean "standard"? '
        "`croupier houses` lists them."
    )


@pytest.mark.parametrize("name", ["", ".", "x" * 5000, "a\0b"], ids=lambda name: repr(name[:5]))
def test_a_name_that_no_file_could_have_is_just_not_found(name):
    with pytest.raises(CroupierError, match=r"^No house named"):
        HOUSES.find(name)


def test_a_file_past_the_limit_is_refused(tmp_path):
    path = tmp_path / "big.toml"
    path.write_bytes(b"#" * 100_000)
    assert len(read_source(path).text) == 100_000
    path.write_bytes(b"#" * 100_001)
    with pytest.raises(CroupierError, match=r"^big\.toml: .* at most 100,000 bytes"):
        read_source(path)


def test_a_file_that_cannot_be_read_or_written_is_named(tmp_path):
    (tmp_path / "folder.toml").mkdir()
    with pytest.raises(CroupierError, match=r"folder\.toml: cannot read it: "):
        read_source(tmp_path / "folder.toml")
    with pytest.raises(CroupierError, match=r"folder\.toml: cannot write it: "):
        write_text(tmp_path / "folder.toml", "")


def test_line_endings_are_written_as_given(tmp_path):
    write_text(tmp_path / "a.csv", "é\r\n\n")
    assert (tmp_path / "a.csv").read_bytes() == b"\xc3\xa9\r\n\n"


@pytest.mark.parametrize(
    ("encoding", "warns"),
    [("utf-8", False), ("utf-8-sig", False), ("utf-16", False), ("big5", True)],
)
@pytest.mark.parametrize(
    ("shelf", "key"), [(HOUSES, "ez"), (DRILLS, "totals"), (COURSES, "dealer")]
)
def test_a_file_that_is_not_unicode_is_said_to_be_so(
    croupier, tmp_path, shelf, key, encoding, warns
):
    path = tmp_path / "macau.toml"
    path.write_text(f"# 澳門\n{shelf.find(key).text}", encoding, "replace")
    used = croupier("use", path)
    assert used.exit_code == 0
    assert used.stderr.count("macau.toml is not UTF-8, and was read as cp1252") == warns


def test_a_file_in_this_computers_own_code_page_is_read_rightly(monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp950")
    assert decode("澳門".encode("big5")) == ("澳門", "cp950")


def test_a_named_encoding_comes_first():
    assert decode("庄".encode("gbk"), "gbk") == ("庄", "gbk")


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf"])
def test_an_empty_file_is_read_without_a_warning(data, caplog):
    assert decode(data)[0] == ""
    assert not caplog.records


def test_the_house_is_standard_until_another_is_chosen(home):
    assert HOUSES.chosen() == "standard"
    HOUSES.choose("café")
    assert HOUSES.chosen() == "café"
    (home / "chosen-house.txt").write_text("")
    assert HOUSES.chosen() == "standard"


def test_starting_with_a_chosen_built_in_house_does_not_import_the_decoder():
    HOUSES.choose("ez")
    script = (
        "import sys; from trainer.files import HOUSES;"
        "print(HOUSES.find(HOUSES.chosen()).key, 'bs4' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[1])
    assert printed.split() == [b"ez", b"False"]


@pytest.mark.parametrize("gap", ["\xa0", "\u202f", "\u3000", " \u200b", "\ufeff "], ids=ascii)
def test_a_pasted_file_is_read_as_it_looks_and_its_text_stays_as_it_is(tmp_path, gap):
    pasted = """~name~=~"Le~Club"~# it's ours\nchips~=~{~'a~"b'~=~5~}\nabout~=~'''\n#~one\n'''"""
    path = tmp_path / "pasted.toml"
    path.write_text(pasted.replace("~", gap), encoding="utf-8")
    assert tomllib.loads(read_source(path).text) == {
        "name": f"Le{gap}Club",
        "chips": {f'a{gap}"b': 5},
        "about": f"#{gap}one\n",
    }


def test_a_no_break_space_between_thousands_is_not_read_as_a_smaller_number(tmp_path):
    path = tmp_path / "pasted.toml"
    path.write_text("maximum = 1\xa0000", encoding="utf-8")
    with pytest.raises(CroupierError, match=r"line 1: .* as in 150000"):
        load_house(path)
