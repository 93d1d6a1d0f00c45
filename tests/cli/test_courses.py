"""Course files: reading them, listing them, and taking them into use."""

import shutil
from random import Random

import pytest

from trainer.errors import CroupierError
from trainer.files import COURSES, DRILLS, HOUSES, Source
from trainer.practice.course.course_file import course_in_use, read_course

SUMS = 'title = "Our sums"\nskills.commission = 1\n'


@pytest.fixture
def stick(tmp_path):
    folder = tmp_path / "stick"
    (folder / "more").mkdir(parents=True)
    house = HOUSES.find("standard").text.replace('"Standard"', '"Riverside"')
    (folder / "more" / "riverside.toml").write_text(house, encoding="utf-8")
    (folder / "more" / "sums.toml").write_text(SUMS)
    (folder / "Spring.toml").write_text(
        'Title = "Spring"\nhouse = "more/riverside.toml"\nexams = "Audition"\n'
        '[[steps]]\ndrill = "totals"\n[[steps]]\ndrill = "more/sums"\n',
        encoding="utf-16",
    )
    return folder


def test_a_course_brings_its_house_and_drills_and_outlasts_the_stick(croupier, stick):
    result = croupier("use", stick / "Spring.toml")
    assert "Your course is now Spring." in result.stdout
    shutil.rmtree(stick)
    course = course_in_use()
    assert [drill.title for drill in course.drills][1:] == ["Our sums", "Audition"]
    assert (course.house.name, HOUSES.chosen()) == ("Riverside", "riverside")
    assert "In use: spring" in croupier("courses").stdout
    assert "stay in its own house, Riverside" in croupier("use", "ez").stdout
    croupier("use", "dealer")
    assert course_in_use().key == "dealer"


def test_a_folder_gives_every_file_of_their_sort(croupier, stick):
    (stick / "more" / "._sums.toml").write_bytes(b"\0\5")
    (stick / "more" / "notes.txt").write_text("Bring a pen.")
    (stick / "more" / "WEEK2.TOML.txt").write_text(SUMS)
    assert croupier("use", stick / "more").exit_code == 0
    assert {"sums", "week2"} <= DRILLS.paths().keys()
    assert HOUSES.chosen() == "riverside"


def test_one_bad_file_in_a_folder_changes_nothing(croupier, stick, home):
    (stick / "bad.toml").write_text('title = "Bad"\nskills.totl = 1\n')
    assert croupier("use", stick).exit_code == 2
    assert not home.exists()


def test_a_folder_with_no_file_or_two_courses_is_refused(croupier, stick, tmp_path):
    assert "found 0 files" in croupier("use", tmp_path).stderr
    shutil.copy(stick / "Spring.toml", stick / "autumn.toml")
    assert "more than one course" in croupier("use", stick).stderr


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("steps = []", "a list of 1 to 50 drills"),
        ('steps = ["totls"]', 'steps[0].drill: No drill named "totls"'),
        ('steps = ["totals", "Totals"]', "listed twice"),
        ('steps = ["audition"]', "List it under `exams`"),
        ('steps = ["review"]', "is a review"),
        ('steps = [{ drill = "totals", clean = 3 }]', "deals whole coups"),
        ('steps = [{ drill = "coup", clean = 11 }]', "from 1 to 10"),
        ('steps = ["totals"]\nexams = ["coup"]', "is not an exam"),
        ('steps = ["totals"]\npractical = ["a-b", "A b"]', "listed twice"),
        ('steps = ["totals"]\naccuracy.gain = 0.98', "from 50 to 100"),
        ('steps = ["totals"]\naccuracy = { gain = 90, keep = 95 }', "no greater than `gain`"),
        ('steps = ["totals"]\nhouse = "nowhere"', 'No house named "nowhere"'),
        ('steps = ["commission"]\nhouse = "ez"', 'No step of "Ours" can arise'),
        ('step = ["totals"]\nexams = []', 'Did you mean "steps"'),
    ],
)
def test_a_mistake_in_a_course_is_named(croupier, tmp_path, lines, message):
    (tmp_path / "ours.toml").write_text(f'title = "Ours"\n{lines}\n')
    result = croupier("use", tmp_path / "ours.toml")
    assert result.exit_code == 2
    assert message in result.stderr
    assert COURSES.chosen() == "dealer"


EVERY_KEY = """title = "Ours"
about = "For spring."
house = "ez"
exams = ["audition"]
practical = ["Shuffle"]
minutes_a_day = 20
accuracy.answers = 50
accuracy.gain = 98
accuracy.keep = 96
[[steps]]
drill = "coup"
test_out = 5
clean = 8
of = 10
"""
ODD_VALUES = ["0", "-1", "50", "0.5", "nan", "inf", "true", "12:00:00", "[]", "[[]]", "[1]", "{}"]
ODD_VALUES += [
    '""',
    '" "',
    '".."',
    '"/"',
    '"\\u0000"',
    '"\\u001b[2J"',
    '["", "-"]',
    f'"{"x" * 300}"',
]


@pytest.mark.parametrize("line", [line for line in EVERY_KEY.splitlines() if " = " in line])
def test_any_value_under_any_key_is_read_soundly_or_refused_in_plain_lines(tmp_path, line):
    for value in ODD_VALUES:
        text = EVERY_KEY.replace(line, f"{line.partition(' = ')[0]} = {value}")
        assert_sound_or_refused(Source(tmp_path / "ours.toml", text))


def test_a_damaged_course_is_read_soundly_or_refused_in_plain_lines(tmp_path):
    random = Random(1)
    for _ in range(100):
        at = random.randrange(len(EVERY_KEY))
        text = EVERY_KEY[:at] + random.choice(["", *'\n"[]{},=. 09']) + EVERY_KEY[at + 1 :]
        assert_sound_or_refused(Source(tmp_path / "ours.toml", text))


def assert_sound_or_refused(source):
    try:
        course = read_course(source)
    except CroupierError as error:
        for said in str(error).split("\n"):
            assert said.startswith("ours.toml")
            assert said.isprintable()
    else:
        [step] = course.steps
        assert 1 <= step.clean <= step.of
        assert 48 <= course.accuracy.keep <= course.accuracy.gain <= 100
        assert "".join([course.title, course.about, *course.practical]).isprintable()


def test_a_course_that_has_gone_bad_stops_the_report_but_no_drill(croupier, stick):
    croupier("use", stick)
    DRILLS.paths()["sums"].unlink()
    assert croupier("drill", "totals", "--count", 1, input="5\n").exit_code == 0
    assert "`croupier use dealer`" in croupier("report").stderr


@pytest.mark.parametrize(("shelf", "name"), [(HOUSES, "ez"), (DRILLS, "coup"), (COURSES, "dealer")])
def test_output_writes_a_copy_that_can_be_used(croupier, tmp_path, shelf, name):
    copy = tmp_path / "copy.toml"
    assert croupier(f"{shelf.noun}s", name, "--output", copy).exit_code == 0
    assert copy.read_text(encoding="utf-8") == shelf.find(name).text
    assert f"Added the {shelf.noun} copy" in croupier("use", copy).stdout
    assert croupier(f"{shelf.noun}s", "--output", copy).exit_code == 2
