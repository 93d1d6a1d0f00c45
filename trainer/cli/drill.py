"""`croupier drill`, and the home screen."""

import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

import click
from msgspec.structs import replace
from sqlite_utils import Database

from trainer.app import sitting
from trainer.app.languages import language_of
from trainer.app.school import course_of, open_school
from trainer.app.summary import has_passed, headline
from trainer.app.visit import Visit
from trainer.cli import LANGUAGE_IS_GIVEN
from trainer.cli.options import (
    FILE,
    column_option,
    database_option,
    house_in_use,
    house_option,
    layout_option,
    warn_about,
)
from trainer.cli.streams import has_a_screen
from trainer.errors import CroupierError
from trainer.language import N_, _, language, switch_to
from trainer.practice.coach.sprint import sprint_of
from trainer.practice.course.course_file import Course, course_in_use
from trainer.practice.drill import Drill
from trainer.practice.drill_file import MOST_QUESTIONS, house_for, load_drill
from trainer.practice.plan import NothingDueError, Plan, seed_for
from trainer.rules import House
from trainer.rules.shoe import LARGEST_SEED
from trainer.store.school import Trainee, school_of
from trainer.store.trainees import clean_name, find_trainee, last_trainee, trainee_named

_FROM_IS_FOR = N_(
    "--from gives coups to the audit drill, or to watch: croupier drill watch --from FILE"
)
_NEEDS_FROM = N_("--layout and --column describe a file of coups. Name the file with --from.")
_ONE_MINUTE = N_("--sprint runs for one minute, so it takes no --count or --from.")
_NEEDS_SEED = N_("This exam needs the number of its paper. Give it with --seed.")

seed_option = click.option(
    "--seed", type=click.IntRange(0, LARGEST_SEED), metavar="N", help="Which paper or shoe."
)
count_option = click.option(
    "--count", type=click.IntRange(1, MOST_QUESTIONS), metavar="N", help="Questions, or coups."
)


@click.command()
@click.argument("name", metavar="DRILL")
@click.option("--trainee", metavar="NAME", help="Who is answering. Default: the last trainee.")
@count_option
@seed_option
@house_option
@click.option("--plain", is_flag=True, help="Line by line, for screen readers and scripts.")
@click.option("--lesson", is_flag=True, help="Show the drill's lesson first.")
@click.option("--sprint", is_flag=True, help="One minute against the clock.")
@click.option(
    "--extra-time",
    type=click.IntRange(0, 1000),
    default=0,
    metavar="PERCENT",
    help="Lengthen time limits, speed marks and target times.",
)
@click.option(
    "--from", "hand_file", type=FILE, help="For audit and watch: a file of recorded coups."
)
@layout_option
@column_option
@database_option
def drill(
    name: str,
    trainee: str | None,
    count: int | None,
    seed: int | None,
    house: str | None,
    plain: bool,
    lesson: bool,
    sprint: bool,
    extra_time: int,
    hand_file: Path | None,
    layout: str | None,
    columns: tuple[str, ...],
    db: Path,
) -> None:
    """Run a drill or an exam."""
    with ExitStack() as stack:
        # A new database is made last, so that a command that is refused leaves none.
        log = stack.enter_context(open_school(db)) if db.exists() else None
        who = course = None
        if log and (who := last_trainee(log) if trainee is None else find_trainee(log, trainee)):
            _use_their_language(log, who)  # before the drill's title is read
            course = course_of(log, who.group) if who.group else None
        chosen, rules = _drill_and_house(name, house, course)
        if hand_file and (chosen.kinds not in (("audit",), ("watch",)) or chosen.is_exam):
            raise CroupierError(_(_FROM_IS_FOR))
        if (layout or columns) and not hand_file:
            raise CroupierError(_(_NEEDS_FROM))
        if sprint and (count or hand_file):
            raise CroupierError(_(_ONE_MINUTE))
        chosen = sprint_of(chosen) if sprint else chosen
        plan = Plan(chosen, rules, seed_for(chosen, seed), count, extra_time)
        plan.check()
        if hand_file:
            from trainer.cli.verify import records_to_drill  # slow to import

            plan = plan.with_records(records_to_drill(hand_file, rules, layout, columns), count)
        typed = None if trainee is None else clean_name(trainee)
        ask_seed = chosen.seed == "ask" and seed is None
        # A script's first line is its first answer, so only a person is asked for anything else.
        if not sys.stdin.isatty():
            if ask_seed:
                raise CroupierError(_(_NEEDS_SEED))
            typed = typed or "Guest"

        visit = Visit(log or stack.enter_context(open_school(db)))

        def start(who: Trainee) -> None:
            granted = 0 if chosen.is_exam else school_of(visit.db).extra_time(who)
            theirs = replace(plan, extra_time=extra_time or granted)
            sitting.start(visit, who, theirs, lesson=lesson, ask_seed=ask_seed)

        try:
            if who:
                start(who)
            else:
                _greet(visit, trainee_named(visit.db, typed) if typed else None, start)
        except NothingDueError as nothing:
            click.echo(nothing)
            return
        full_screen = has_a_screen() and not plain
        _run(visit, full_screen=full_screen)
    if full_screen:
        for session in visit.sessions:
            click.echo(f"{session.plan.drill.title}: {headline(session)}")
    if chosen.is_exam and not (visit.sessions and has_passed(visit.sessions[0])):
        sys.exit(1)


def _drill_and_house(name: str, house: str | None, course: Course | None) -> tuple[Drill, House]:
    """A trainee in a group, which has a `course`, drills at its table and sits its exams."""
    own = {each.key: each for each in course.drills} if course else {}
    chosen = own.get(name.lower()) or load_drill(name)
    for warning in chosen.source.warnings:
        click.echo(warning, err=True)
    rules = house_for(chosen, house, lambda: (course and course.house) or house_in_use())
    warn_about(rules)
    with suppress(CroupierError):  # a course that cannot be read must not spoil a drill
        chosen = (course or course_in_use()).paced(chosen)
    return chosen, rules


def _greet(visit: Visit, known: Trainee | None, then: Callable[[Trainee], None]) -> None:
    """Go on in this trainee's language; with none, ask who it is."""

    def in_their_language(who: Trainee) -> None:
        _use_their_language(visit.db, who)
        then(who)

    sitting.with_trainee(visit, known, in_their_language)


def _use_their_language(db: Database, who: Trainee) -> None:
    """Unless the command names one."""
    if LANGUAGE_IS_GIVEN not in click.get_current_context().meta:
        switch_to(language_of(db, who) or language())


def open_home(db: Path, house: str | None, plain: bool) -> None:
    if not (plain or (sys.stdin.isatty() and sys.stdout.isatty())):
        raise CroupierError(
            _(
                "The home screen needs a terminal. `croupier drill totals --plain` runs line by "
                "line, and `croupier --help` lists the commands."
            )
        )
    from trainer.app.laptop import LaptopHome  # a drill starts sooner without it

    rules = house_in_use(house)
    with open_school(db) as log:
        visit = Visit(log)
        _greet(visit, last_trainee(log), lambda who: visit.show(LaptopHome(visit, who, rules)))
        _run(visit, full_screen=has_a_screen() and not plain)
    if visit.wants_classroom:
        from trainer.cli.serve import run_classroom

        run_classroom(db)


def _run(visit: Visit, *, full_screen: bool) -> None:
    if full_screen:
        from trainer.ui.full_screen import FullScreen

        FullScreen(visit).run()
    else:
        from trainer.ui.plain import run_plain

        run_plain(visit)
