"""Reading a drill file."""

from collections.abc import Callable, Iterator
from typing import Literal, get_args

from trainer.errors import CroupierError
from trainer.files import DRILLS, HOUSES, Source
from trainer.language import from_a_file, listed, remembered
from trainer.practice.drill import Drill, Help
from trainer.practice.exams import Mark
from trainer.practice.gross import FAR_OUT
from trainer.practice.kinds import KINDS, PICKABLE, kind_of
from trainer.practice.question import Deal
from trainer.practice.stakes import StakeRange
from trainer.rules.house import House
from trainer.rules.house_file import load_house, read_house
from trainer.rules.keys import read_money
from trainer.rules.money import MOST_MONEY
from trainer.rules.shoe import LARGEST_SEED
from trainer.toml_table import TomlTable
from trainer.words import did_you_mean, printable, quoted

MOST_QUESTIONS = 5_000
_DEALS: tuple[Deal, ...] = get_args(Deal)
_HELPS: tuple[Help, ...] = get_args(Help)
_TABLES = ("table", "live")
_SOME_SKILLS = 'a list of kinds or skills in quotes, such as ["winner", "draw.banker.3"]'


def load_drill(name: str) -> Drill:
    """A drill by its built-in name, its name in the user's folder, or its path."""
    return read_drill(DRILLS.find(name))


def house_for(drill: Drill, named: str | None, usual: Callable[[], House]) -> House:
    """The first of: an exam's own house, the one named, a drill's own, and the usual one."""
    if named and not (drill.house and drill.is_exam):
        return load_house(named)
    if not drill.house:
        return usual()
    return read_house(own_house_file(drill))


def own_house_file(drill: Drill) -> Source:
    """The house that a drill file names: a path is from that file's folder."""
    try:
        return HOUSES.find_from(drill.source, drill.house)
    except CroupierError as error:
        raise CroupierError(f"{printable(drill.source.path.name)}: house: {error}") from None


@remembered(512)  # a course reads a dozen, and a class has sat the same few
def read_drill(source: Source) -> Drill:
    with TomlTable.reading(source) as file:
        return _drill(file, source)


def _drill(file: TomlTable, source: Source) -> Drill:
    file.allow(
        *("title", "about", "lesson", "deal", "count", "skills", "stakes", "house", "seed"),
        *("time_limit", "pass", "busy", "due_only", "attempts", "fatal", "gross", "far_out"),
        "help",
    )
    deal: Deal = file.word("deal", _DEALS, _DEALS[1] if "pass" in file else _DEALS[0])
    lesson = file.get("lesson", str, "text in quotes") if "lesson" in file else ""
    drill = Drill(
        source=source,
        key=source.key,
        title=from_a_file(file.text("title", 60)),
        about=from_a_file(file.text("about", 300, "")),
        lesson="\n".join(map(printable, lesson.strip().split("\n"))),
        deal=deal,
        count=file.whole("count", 1, MOST_QUESTIONS, None if deal in _TABLES else 30),
        skills=_skills(file, deal),
        stakes=_stakes(file.table("stakes")),
        house=file.text("house", 1000, ""),
        seed=_seed(file),
        time_limit=file.number("time_limit", 1, 3600, None),
        marks=_marks(file),
        busy=file.number("busy", 1, 100, 60),
        due_only=file.flag("due_only", False),
        attempts=file.whole("attempts", 1, 1000, None),
        fatal=file.keys_listed("fatal", _SOME_SKILLS),
        gross=file.flag("gross", True),
        far_out=file.number("far_out", 1, 1000, FAR_OUT),
        help=_help(file),
    )
    if not file.is_sound("deal", "skills"):
        return drill  # the checks below rest on these
    for key in ("attempts", "fatal", "gross", "far_out"):
        if key in file and not drill.is_exam:
            raise file.error(key, "this applies only to an exam. Add a [pass] table, or remove it.")
    if drill.is_exam and drill.help:
        raise file.error("help", "an exam gives no help. Remove this, or the [pass] table.")
    if drill.is_exam and deal == "adaptive":
        raise file.wrong(
            "deal", '"paper", "shoe", "table", "live" or "watch": an exam is the same for everyone'
        )
    for key, only in (
        ("busy", (*_TABLES, "watch")),
        ("due_only", ("adaptive",)),
        ("help", ("live",)),
    ):
        if key in file and deal not in only:
            raise file.error(
                key, f'this applies only with deal = "{only[0]}". Add that, or remove it.'
            )
    for kind in drill.marks:
        if kind not in drill.markable:
            hint = did_you_mean(kind, drill.markable) or f" It asks {listed(drill.markable)}."
            raise file.table("pass").error(kind, f"this exam has no such kind of question.{hint}")
    for start in drill.fatal:
        # At a table, one kind may test another's skills, as `next-card` tests those of `draw`.
        kinds = (*drill.kinds, *KINDS) if drill.deals_coups and "." in start else drill.kinds
        if kind_of(start) not in kinds:
            hint = did_you_mean(start, drill.kinds) or f" It asks {listed(drill.kinds)}."
            raise file.error("fatal", f"this exam asks nothing like {quoted(start)}.{hint}")
    return drill


def _skills(file: TomlTable, deal: Deal) -> dict[str, float]:
    if deal in ("shoe", "watch", *_TABLES):
        if "skills" in file:
            raise file.error("skills", f'deal = "{deal}" asks whatever the cards bring. Remove it.')
        return {}
    if "skills" not in file and file.flag("due_only", False):
        return dict.fromkeys(PICKABLE, 1)
    skills = dict(_shares(file.table("skills"), ""))
    if not any(skills.values()) and file.is_sound("deal", "skills"):
        raise file.wrong("skills", "a [skills] table with a share above 0, such as draw = 1")
    return skills


def _help(file: TomlTable) -> tuple[Help, ...]:
    wanted = f"a list of some of {listed(map(quoted, _HELPS))}"
    named = file.keys_listed("help", wanted)
    if not set(named) <= set(_HELPS):
        raise file.wrong("help", wanted)
    return tuple(each for each in _HELPS if each in named)


def _shares(table: TomlTable, above: str) -> Iterator[tuple[str, float]]:
    # Without quotes, TOML reads draw.banker.3 as tables within tables.
    for key in table:
        if kind_of(above + key) not in PICKABLE:
            hint = (
                did_you_mean(kind_of(key), PICKABLE)
                or f" A skill starts with {listed(PICKABLE, 'or')}."
            )
            table.note(table.error(key, f"there is no such skill.{hint}"))
        elif isinstance(table.raw(key), dict):
            yield from _shares(table.table(key), f"{above}{key}.")
        else:
            yield above + key, table.number(key, 0, 1000, 0)


def _stakes(table: TomlTable) -> StakeRange:
    table.allow("from", "to", "step", "stacks")
    least, most = read_money(table, "from", 1), read_money(table, "to", MOST_MONEY)
    if least > most and table.is_sound("from", "to"):
        raise table.wrong("from", "an amount no greater than `to`")
    step = read_money(table, "step", 0) or None
    return StakeRange(least, most, step, table.flag("stacks", False))


def _seed(file: TomlTable) -> int | Literal["ask"] | None:
    if isinstance(seed := file.raw("seed"), str) and not seed.isdigit():
        if seed.strip().lower() != "ask":
            raise file.wrong("seed", 'a whole number, or "ask"')
        return "ask"
    return file.whole("seed", 0, LARGEST_SEED, None)


def _marks(file: TomlTable) -> dict[str, Mark]:
    table = file.table("pass")
    marks = {}
    for kind in table:
        wanted = "marks such as { accuracy = 95, seconds = 3 }"
        if not isinstance(table.raw(kind), dict) or not table.raw(kind):
            raise table.wrong(kind, wanted)
        mark = table.table(kind)
        mark.allow("accuracy", "seconds")
        # From 2 up, so that 0.95 or 1 is not quietly a mark of one percent.
        accuracy = mark.number("accuracy", 2, 100, 0)
        marks[kind] = Mark(accuracy, mark.number("seconds", 0.1, 3600, None))
    if "pass" in file and not marks:
        raise file.error("pass", "it has no marks. Add one, such as draw = { accuracy = 95 }.")
    return marks
