"""The class: who is here, what each is doing, and who needs help."""

from flask import Blueprint, render_template

from trainer.app.enrolment import members
from trainer.app.roll import doing
from trainer.errors import CroupierError
from trainer.store.openings import open_exams
from trainer.web.classroom import classroom

blueprint = Blueprint("class", __name__, url_prefix="/desk")


@blueprint.get("/")
def home() -> str:
    return _draw("class/home.html", afresh=True)


@blueprint.get("/class/now")
def now() -> str:
    """The part of the page that keeps itself up to date."""
    return _draw("class/roll.html", afresh=False)


def _draw(template: str, *, afresh: bool) -> str:
    room = classroom()
    try:
        with room.own_database() as db:
            entries = room.roll.entries(db, members(db), room.now(), afresh=afresh)
            exams = list(open_exams(db).values())
        house = room.house()
    except CroupierError as error:  # a bad course file must not hide the door
        return render_template(template, room=room, trouble=str(error))
    phones = room.phones_here()
    by_key = {key: doing(each.visit) for each in phones for key in each.trainee.keys}
    here = {
        entry.trainee: by_key[key]
        for entry in entries
        for key in entry.trainee.keys
        if key in by_key
    }
    return render_template(
        template, room=room, entries=entries, here=here, exams=exams, house=house
    )
