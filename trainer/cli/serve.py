"""`croupier serve`: the classroom."""

import gc
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.cli.options import database_option, house_in_use
from trainer.errors import CroupierError
from trainer.language import _, sentences

if TYPE_CHECKING:
    from trainer.web.classroom import Classroom

USUAL_PORT = 8421  # the same each day, so that phones find the class again
# Every phone waits for a collection. So young ones are short, and a whole one, which goes through
# every trainee's history and finds almost nothing, is rare.
_GARBAGE_THRESHOLDS = (2000, 5, 2000)


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=USUAL_PORT,
    metavar="N",
    help=f"0 takes any free one. Default: {USUAL_PORT}.",
)
@click.option("--lan", is_flag=True, help="Let in phones on this computer's Wi-Fi.")
@click.option("--url", metavar="ADDRESS", help="The address of your HTTPS proxy.")
@click.option("--no-browser", is_flag=True, help="Do not open the desk.")
@database_option
def serve(port: int, lan: bool, url: str | None, no_browser: bool, db: Path) -> None:
    """Run a class from this computer: a desk for you, and every drill on trainees' phones."""
    run_classroom(db, port, url, lan=lan, browser=not no_browser)


def run_classroom(
    db: Path,
    port: int = USUAL_PORT,
    url: str | None = None,
    *,
    lan: bool = False,
    browser: bool = True,
) -> None:
    """Until Ctrl-C. A sitting under way stays open, and goes on after the next start."""
    import webbrowser
    from threading import Thread

    from trainer.app.school import open_school
    from trainer.web.classroom import Classroom
    from trainer.web.network import read_url
    from trainer.web.server import serving

    url = None if url is None else read_url(url)
    try:
        house_in_use()
    except CroupierError as error:  # the desk is where it can be put right
        _note(str(error))
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with open_school(db) as database, suppress(KeyboardInterrupt):
        room = Classroom(database, url)
        with serving(room, port):
            _open(room, lan=lan)
            gc.freeze()  # the program itself is never garbage
            gc.set_threshold(*_GARBAGE_THRESHOLDS)
            if browser:  # some browsers do not return until they are closed
                Thread(target=webbrowser.open, args=[room.desk_link], daemon=True).start()
            with suppress(KeyboardInterrupt):
                while True:
                    time.sleep(60)  # on Windows, Ctrl-C ends a sleep but not a wait on a lock
        if room.backup_trouble:
            _note(room.backup_trouble)


def _open(room: "Classroom", *, lan: bool) -> None:
    from trainer.app.enrolment import usual_group
    from trainer.store.school import school_of
    from trainer.web.network import NOT_ENCRYPTED

    if lan:
        try:
            room.network.open_to_room()
        except CroupierError as error:
            _note(sentences(str(error), _("Then open the class to the room from the desk.")))
    school = room.owner.do(lambda: school_of(room.db))
    group = usual_group(school)
    click.echo(f"Desk: {room.desk_link}\nJoin: {room.join_link(group)}")
    sys.stdout.flush()
    if not group and any(it.id and not it.archived for it in school.groups.values()):
        _note(_("That link is for those in no group. The desk shows each group's own code."))
    if room.pocket_link:
        _note(_("For practice at home, with no internet: {link}", link=room.pocket_link))
    if any(origin.startswith("http:") for origin in room.network.origins):
        _note(_(NOT_ENCRYPTED))
    if not room.door.entrance(group).is_open:
        _note(_("The door is closed, so nobody new can join. The desk opens it."))
    _note(_("Keep this window open while the class runs. Ctrl-C stops it."))


def _note(words: str) -> None:
    click.echo(words, err=True)
