"""The `croupier` command: thin commands that wire the parts together."""

import gc

# Imports and reports make many objects that stay, and searching them for cycles is slow.
gc.set_threshold(50_000)

import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from trainer.catalogs import ENGLISH, language_for, languages
from trainer.cli.options import database_option, house_option
from trainer.cli.streams import prepare_streams
from trainer.errors import CroupierError
from trainer.files import in_words
from trainer.language import listed, reading_in, switch_to
from trainer.words import did_you_mean, quoted

LANGUAGE_IS_GIVEN = "trainer.language"  # a key of the context's `meta`

# Each command's module is imported only when it runs, so that a drill starts quickly.
_MODULES = {
    "drill": "drill",
    "serve": "serve",
    "drills": "shelves",
    "houses": "shelves",
    "courses": "shelves",
    "use": "shelves",
    "rules": "house",
    "odds": "house",
    "hand": "hand",
    "verify": "verify",
    "report": "report",
    "mark": "people",
    "certificate": "certificates",
    "certificates": "certificates",
    "gradebook": "report",
    "groups": "people",
    "worksheet": "worksheet",
    "export": "report",
    "backup": "logbook",
    "merge": "logbook",
    "restore": "logbook",
    "trainees": "people",
}


def _take_language(ctx: click.Context, _option: click.Parameter, typed: str | None) -> None:
    if typed:
        if (code := language_for(typed)) is None:
            raise click.BadParameter(f"{quoted(typed)} is not one of {listed(languages(), 'or')}.")
        ctx.meta[LANGUAGE_IS_GIVEN] = True
        switch_to(code)


def _language_option(*, envvar: str | None = None) -> click.Option:
    return click.Option(
        ["--language"],
        metavar="CODE",
        envvar=envvar,
        expose_value=False,
        is_eager=True,
        callback=_take_language,
        help="en, zh-Hant, zh-Hans or es. Default: CROUPIER_LANGUAGE, or the trainee's own.",
    )


def _with_language(command: click.Command) -> click.Command:
    for each in (command, *getattr(command, "commands", {}).values()):
        if not any(option.name == "language" for option in each.params):
            each.params.append(_language_option())
    return command


class _Commands(click.Group):
    def main(self, *arguments: Any, **more: Any) -> Any:
        with reading_in(ENGLISH):
            return super().main(*arguments, **more)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f"No command named {quoted(cmd_name)}.{did_you_mean(cmd_name, _MODULES)}")
        command: click.Command = getattr(
            import_module(f"trainer.cli.{_MODULES[cmd_name]}"), cmd_name
        )
        return _with_language(command)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except CroupierError as error:
            click.echo(error, err=True)
        except KeyboardInterrupt:
            ctx.exit(130)  # click's own status, 1, would read as "faults found"
        except OSError as error:
            _tell(error)
        raise click.exceptions.Exit(2)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    params=[_language_option(envvar="CROUPIER_LANGUAGE")],
)
@click.version_option(package_name="croupier")
@database_option
@house_option
@click.option("--plain", is_flag=True, help="The home menu line by line, for screen readers.")
@click.pass_context
def croupier(ctx: click.Context, db: Path, house: str | None, plain: bool) -> None:
    """Train to deal baccarat. With no command, opens the home screen."""
    if ctx.invoked_subcommand is None:
        from trainer.cli.drill import open_home

        open_home(db, house, plain)
    elif any(ctx.get_parameter_source(name) is ParameterSource.COMMANDLINE for name in ctx.params):
        ctx.fail(f"Put options after the command: croupier {ctx.invoked_subcommand} ...")


def _tell(error: OSError) -> None:
    click.echo(f"{error.filename or 'croupier'}: {in_words(error)}.", err=True)


def main() -> None:
    if "CROUPIER_WORKBOOK_HELPER" in os.environ:  # a frozen program has started itself again
        from trainer.records.formats import workbook_helper

        workbook_helper.main()
        return
    prepare_streams()
    # click would expand every argument on Windows, and take hands[1].csv for hands1.csv.
    arguments = list(map(_with_home, sys.argv[1:]))
    try:
        try:
            croupier(arguments, prog_name="croupier", windows_expand_args=False)
        finally:
            sys.stdout.flush()
    except OSError as error:  # as when the disk is full
        _tell(error)
        sys.exit(2)


def _with_home(argument: str) -> str:
    """Windows leaves it to the program to know that ~ is the home folder."""
    if os.name == "nt" and argument.startswith(("~/", "~\\")):
        return str(Path(argument).expanduser())
    return argument
