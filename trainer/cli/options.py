"""Options that several commands share."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click
import msgspec

from trainer.errors import CroupierError
from trainer.files import HOUSES
from trainer.folders import user_folder
from trainer.language import _, sentences
from trainer.rules import House, load_house
from trainer.words import quoted


class _File(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not Path(value).name:
            self.fail(_("{typed} is not the name of a file.", typed=quoted(str(value))), param, ctx)
        return super().convert(value, param, ctx)


FILE = _File(dir_okay=False, readable=False, path_type=Path)
PATH = click.Path(readable=False, path_type=Path)  # its command says what is wrong with it


def _usual_database() -> str | Path:
    """A subcommand takes that of its command, as in `croupier groups --db FILE add NAME`."""
    if command := click.get_current_context().parent:
        return Path(command.params["db"])
    return os.environ.get("CROUPIER_DB") or user_folder() / "croupier.db"


database_option = click.option(
    "--db",
    type=FILE,
    default=_usual_database,
    help="The database. Default: CROUPIER_DB, or one in your data folder.",
)
house_option = click.option(
    "--house", metavar="HOUSE", help="A house's name or file. Default: the one in use."
)
layout_option = click.option(
    "--layout", metavar="NAME_OR_FILE", help="A layout, which says how to read a hand file."
)
column_option = click.option(
    "--column",
    "columns",
    metavar="FIELD=HEADER",
    multiple=True,
    help="Which column of a hand file holds a field, such as player. May be repeated.",
)
group_option = click.option("--group", metavar="NAME", help="Only this group's trainees.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def house_in_use(named: str | None = None) -> House:
    """The house named, else `CROUPIER_HOUSE`, else the one last chosen. It is warned about."""
    if name := named or os.environ.get("CROUPIER_HOUSE"):
        house = load_house(name)
    else:
        try:
            house = load_house(HOUSES.chosen())
        except CroupierError as error:
            raise CroupierError(
                sentences(str(error), _("This is the house in use: `croupier use` changes it."))
            ) from None
    warn_about(house)
    return house


def warn_about(house: House) -> None:
    """Print a house's warnings on standard error, once in a command however often it is called."""
    context = click.get_current_context(silent=True)
    printed = context.meta.setdefault("trainer.warnings", set()) if context else set()
    for warning in house.warnings:
        line = _("Warning about {house}: {warning}", house=house.label, warning=warning)
        if line not in printed:
            printed.add(line)
            click.echo(line, err=True)


def expanded(arguments: Iterable[str | Path]) -> list[str]:
    """Arguments with their wildcards expanded, which Windows leaves to the program."""
    from glob import glob

    names: list[str] = []
    for name in map(str, arguments):
        pattern = name.replace("[", "[[]")  # browsers save a second copy as hands[1].csv
        matches = [] if os.path.lexists(name) else sorted(glob(pattern))  # noqa: PTH207
        names += matches or [name]
    # Excel keeps a lock file beside each open workbook, and a shell's wildcard matches it too.
    return [name for name in names if not Path(name).name.startswith("~$")] or names


def files_named(arguments: Iterable[str | Path]) -> list[Path]:
    return [Path(name) for name in expanded(arguments)]


def echo_json(result: object) -> None:
    try:  # `json` is several times slower when it indents
        text = msgspec.json.format(json.dumps(result), indent=2)
    except msgspec.DecodeError:  # a name with bytes that were never text
        text = json.dumps(result, indent=2)
    click.echo(text)
