"""`croupier drill`, and the home screen."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.cli.options import (
    FILE,
    column_option,
    database_option,
    house_in_use,
    house_option,
    named_columns,
)
from trainer.errors import CroupierError
from trainer.practice.drill_file import MOST_QUESTIONS, house_for, load_drill
from trainer.practice.plan import NothingDueError, Plan, parse_seed, seed_for
from trainer.rules.shoe import LARGEST_SEED
from trainer.words import counted, printable, quoted

if TYPE_CHECKING:
    from sqlite_utils import Database

    from trainer.practice.session import Session
    from trainer.rules import House, Record
    from trainer.store.trainees import Trainee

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
@click.option(
    "--extra-time",
    type=click.IntRange(0, 1000),
    default=0,
    metavar="PERCENT",
    help="Lengthen an exam's time limit and speed marks.",
)
@click.option("--from", "hand_file", type=FILE, help="For audit: a file of recorded coups.")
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
    extra_time: int,
    hand_file: Path | None,
    columns: tuple[str, ...],
    db: Path,
) -> None:
    """Run a drill or an exam."""
    from trainer.reports.summary import has_passed
    from trainer.store.database import open_database
    from trainer.store.trainees import clean_name, last_trainee, trainee_named

    chosen = load_drill(name)
    rules = house_for(chosen, house, house_in_use)
    if hand_file and (chosen.kinds != ("audit",) or chosen.is_exam):
        raise CroupierError(
            "--from gives coups to the audit drill: croupier drill audit --from FILE"
        )
    if columns and not hand_file:
        raise CroupierError("--column describes a file of coups. Name the file with --from.")
    records = _records(hand_file, rules, columns) if hand_file else ()
    plan = Plan(chosen, rules, seed_for(chosen, seed), count, extra_time, records)
    plan.check()
    typed = None if trainee is None else clean_name(trainee)
    run = _full_screen if _has_a_screen() and not plain else _line_by_line
    with open_database(db) as database:
        who = trainee_named(database, typed) if typed else last_trainee(database)
        try:
            session = run(database, who, plan, lesson, chosen.seed == "ask" and seed is None)
        except NothingDueError as nothing:
            click.echo(nothing)
            return
    if chosen.is_exam and not (session and has_passed(session)):
        sys.exit(1)


def open_home(db: Path, house: str | None) -> None:
    if not _has_a_screen():
        raise CroupierError(
            "The home screen needs a terminal. `croupier drill totals --plain` runs line by "
            "line, and `croupier --help` lists the commands."
        )
    from trainer.store.database import open_database
    from trainer.store.trainees import last_trainee
    from trainer.ui.app import App
    from trainer.ui.home import Home
    from trainer.ui.sitting import with_trainee

    rules, app = house_in_use(house), App()
    with open_database(db) as database:
        with_trainee(
            app, database, last_trainee(database), lambda who: app.show(Home(database, who, rules))
        )
        app.run()


def _has_a_screen() -> bool:
    dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    return sys.stdin.isatty() and sys.stdout.isatty() and not dumb


def _full_screen(
    db: "Database", trainee: "Trainee | None", plan: Plan, lesson: bool, ask_seed: bool
) -> "Session | None":
    from trainer.reports.summary import headline
    from trainer.ui.app import App
    from trainer.ui.sitting import Sittings, with_trainee

    app = App()
    sittings = Sittings(app, db)
    with_trainee(
        app, db, trainee, lambda who: sittings.start(who, plan, lesson=lesson, ask_seed=ask_seed)
    )
    app.run()
    for session in sittings.sessions:
        click.echo(f"{session.plan.drill.title}: {headline(session)}")
    return next(iter(sittings.sessions), None)


def _line_by_line(
    db: "Database", trainee: "Trainee | None", plan: Plan, lesson: bool, ask_seed: bool
) -> "Session":
    from trainer.practice.lessons import lesson_for
    from trainer.store.recording import open_session
    from trainer.store.trainees import trainee_named
    from trainer.ui.plain import ask_until_read, run_plain, say_page

    # A script's first line is its first answer, so only a person is asked for anything else.
    if trainee is None and sys.stdin.isatty():
        trainee = ask_until_read("Your name: ", lambda typed: trainee_named(db, typed))
    if ask_seed and not sys.stdin.isatty():
        raise CroupierError("This exam needs the number of its paper. Give it with --seed.")
    if ask_seed:
        plan = plan.with_seed(ask_until_read("Paper number: ", parse_seed))
    session = open_session(db, trainee or trainee_named(db, "Guest"), plan)
    if lesson:
        say_page(lesson_for(plan.drill, plan.house))
    run_plain(session)
    return session


def _records(path: Path, house: "House", columns: tuple[str, ...]) -> "tuple[Record, ...]":
    from trainer.records.reading import Unreadable, read_records

    found = list(read_records(path, house, columns=named_columns(columns)))
    unreadable = [row for row in found if isinstance(row, Unreadable)]
    if unreadable:
        click.echo(
            f"{printable(path.name)}: left out {counted(len(unreadable), 'unreadable row')}, "
            f"from line {unreadable[0].line}. `croupier verify` says why.",
            err=True,
        )
    if len(unreadable) == len(found):
        raise CroupierError(f"{quoted(path.name)} has no coup to drill on.")
    return tuple(row for row in found if not isinstance(row, Unreadable))
