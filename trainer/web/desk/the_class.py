"""The class: who is in it, what each is doing, and who needs help."""

from typing import Any

import msgspec
from flask import Blueprint, abort, g, render_template, request
from flask.typing import ResponseReturnValue

from trainer.app import roster
from trainer.app.desk import Desk
from trainer.app.name_lists import LARGEST_LIST, Listed, check_number, read_names, read_pasted
from trainer.app.roll import Doing, RollEntry, doing, roll_entries
from trainer.errors import CroupierError
from trainer.language import _
from trainer.records.formats.opening import Upload
from trainer.store.school import Trainee
from trainer.store.trainees import clean_name
from trainer.web.classroom import classroom
from trainer.web.desk.context import desk, done, judged, on_owner, reading
from trainer.web.desk.files import name_of, uploaded
from trainer.web.desk.keeping import backup_to_restore
from trainer.web.desk.papers import title_of
from trainer.web.desk.trainee import questions_about
from trainer.web.owner import slow

blueprint = Blueprint("class", __name__, url_prefix="/desk")


@blueprint.get("/")
@slow
def home() -> str:
    with reading() as here:
        questions = [] if g.group.archived else questions_about(here, here.members)
        shown = _roll(here, afresh=True)
    backup = backup_to_restore()
    return render_template("class/home.html", questions=questions, backup=backup, **shown)


@blueprint.get("/class/now")
@slow
def now() -> str:
    """The part of the page that keeps itself up to date."""
    with reading() as here:
        return render_template("class/roll.html", **_roll(here, afresh=False))


def _roll(here: Desk, *, afresh: bool) -> dict[str, Any]:
    room, now, members = classroom(), here.now(), here.members

    def judge(trainees: list[Trainee]) -> list[RollEntry]:
        return judged(roll_entries, trainees, now)

    def on_the_phones(desk: Desk) -> dict[str, Doing]:
        return {id: doing(phone.visit) for id, phone in room.phones.of(members, now).items()}

    papers = (it for it in here.school.open_papers if it.group == here.group)
    shown = {"room": room, "exams": {it: title_of(here.db, it) for it in papers}}
    try:
        shown |= {"house": here.course.house or here.table}
        entries = room.roll.entries(here.group, members, now, judge, afresh=afresh)
    except CroupierError as error:  # a bad course file must not hide the door
        return {**shown, "trouble": str(error)}
    return {**shown, "entries": entries, "here": on_owner(on_the_phones)}


# The roster


@blueprint.get("/class/roster")
def roster_page(refusal: str = "") -> str:
    return render_template("class/roster.html", refusal=refusal, most=LARGEST_LIST)


@blueprint.post("/class/roster")
@slow
def check_names() -> ResponseReturnValue:
    """Nothing is saved: a column that was misread would make a class of strangers."""
    try:
        if "names" in request.form:
            names = read_pasted(request.form["names"])
        else:
            file = uploaded()[0]
            names = read_names(Upload(name_of(file), file.read(LARGEST_LIST + 1)))
        found = roster.outcomes(g.school, g.group, names.people)
    except CroupierError as error:
        return roster_page(str(error)), 400
    people = msgspec.json.encode([(it.line, it.name, str(it.staff_number)) for it in names.people])
    return render_template("class/roster_check.html", found=found, notes=names.notes, people=people)


@blueprint.post("/class/roster/add")
def add_names() -> ResponseReturnValue:
    try:
        sent = msgspec.json.decode(request.form["people"], type=list[Listed])
    except msgspec.DecodeError:
        abort(400)
    people = [Listed(it.line, clean_name(it.name), check_number(it.staff_number)) for it in sent]
    added = roster.add_to_roster(desk().db, g.group, people, desk().now())
    return done(roster.summary(added), ".home")


@blueprint.post("/class/roster/others")
def others() -> ResponseReturnValue:
    roster.allow_others(desk().db, g.group, desk().now(), allowed=request.form["allowed"] == "yes")
    return done(_("Who may join is changed."), ".roster_page")
