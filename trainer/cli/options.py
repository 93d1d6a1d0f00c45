"""Options that several commands share."""

import json
import os
from pathlib import Path

import click

from trainer.errors import CroupierError
from trainer.files import chosen_house, user_folder
from trainer.rules import House, load_house
from trainer.words import quoted

FILE = click.Path(dir_okay=False, readable=False, path_type=Path)

database_option = click.option(
    "--db",
    type=FILE,
    envvar="CROUPIER_DB",
    default=lambda: user_folder() / "croupier.db",
    help="The database. Default: CROUPIER_DB, or one in your data folder.",
)
house_option = click.option(
    "--house", metavar="HOUSE", help="A house's name or file. Default: the one in use."
)
column_option = click.option(
    "--column",
    "columns",
    metavar="FIELD=HEADER",
    multiple=True,
    help="Which column of a hand file holds a field, such as player. May be repeated.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def house_in_use(named: str | None = None) -> House:
    """The house named, else `CROUPIER_HOUSE`, else the one last chosen."""
    if name := named or os.environ.get("CROUPIER_HOUSE"):
        return load_house(name)
    try:
        return load_house(chosen_house())
    except CroupierError as error:
        raise CroupierError(
            f"{error} This is the house in use: `croupier use` changes it."
        ) from None


def named_columns(columns: tuple[str, ...]) -> dict[str, str]:
    """The header that each `--column` gives a field."""
    from trainer.records.columns import read_field

    named = {}
    for text in columns:
        field, equals, header = text.partition("=")
        if not equals:
            raise CroupierError(
                f'--column {quoted(text)} needs a field and a header, as in player="Punto cards".'
            )
        named[read_field(field)] = header.strip()
    return named


def echo_json(result: object) -> None:
    click.echo(json.dumps(result, indent=2))
