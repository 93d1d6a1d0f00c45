"""An exam that was opened for the class: who has finished?"""

from collections import Counter
from contextlib import suppress

from flask import Blueprint, abort, g, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlite_utils import Database

from trainer.app import changes
from trainer.app.desk import Desk, exams
from trainer.app.school import course_of
from trainer.errors import CroupierError
from trainer.language import _, day_in_words, listed
from trainer.reports.worksheet import as_html
from trainer.store.openings import session_at
from trainer.store.school import Opening, Trainee
from trainer.store.versions import plan_of
from trainer.web.classroom import classroom
from trainer.web.desk.context import (
    address_of,
    desk,
    done,
    go_to,
    judged,
    on_owner,
    reading,
    trainee_at,
)
from trainer.web.desk.course import state_of
from trainer.web.desk.editing import ask, has_seen
from trainer.web.owner import slow
from trainer.web.responses import standalone

blueprint = Blueprint("papers", __name__, url_prefix="/desk/course/papers")

blueprint.add_app_template_filter(day_in_words, "long_date")


@blueprint.app_template_filter()
def when_opened(opening: Opening) -> str:
    moment = opening.opened_at.astimezone(classroom().now().tzinfo)
    return _("{day}, {time}", day=day_in_words(moment.date()), time=f"{moment:%H:%M}")


def title_of(db: Database, opening: Opening) -> str:
    return plan_of(db, opening.paper).drill.title


@blueprint.get("/<id>")
@slow
def watch(id: str) -> str:
    opening = _opening(id)
    found = judged(exams.candidates, opening, classroom().now())
    groups = {opening.group, *(each.trainee.group for each in found)}  # some may have moved since
    with reading() as here:
        paper, is_outdated = plan_of(here.db, opening.paper), False
        with suppress(CroupierError):  # the class page says what is wrong with the course
            courses = (course_of(here.db, group) for group in groups)
            is_outdated = all(changes.is_outdated(paper, it, paper.house) for it in courses)
    counts = Counter(each.state for each in found)
    passed = sum(each.passed for each in found)
    return render_template(
        "desk/paper.html",
        opening=opening,
        exam=paper.drill,
        is_outdated=is_outdated,
        found=found,
        counts=counts,
        passed=passed,
    )


@blueprint.post("/<id>/admit")
def admit(id: str) -> ResponseReturnValue:
    exams.admit(desk(), _opening(id), trainee := _trainee())
    return done(_("{name} can now sit it.", name=trainee.name), ".watch", id=id)


@blueprint.post("/<id>/take-out")
def take_out(id: str) -> ResponseReturnValue:
    opening, trainee, back = _opening(id), _trainee(), url_for(".watch", id=id)
    begun = _("{name} has begun. The sitting stops, and is not supervised.", name=trainee.name)
    if session_at(desk().db, id, trainee) and not has_seen([begun]):
        return ask(
            _("Take {name} out of this exam?", name=trainee.name), [begun], _("Take out"), back
        )
    exams.take_out(desk(), opening, trainee)
    for phone in classroom().phones:
        if phone.trainee == trainee:
            phone.visit = None  # it is rebuilt from the log
    return done(_("{name} is not sitting it.", name=trainee.name), ".watch", id=id)


@blueprint.post("/resit")
def resit() -> ResponseReturnValue:
    trainee = _trainee()
    theirs = Desk(classroom().db, trainee.group, classroom().now)
    opening = exams.give_resit(theirs, trainee, state_of(theirs, request.args["exam"]).exam)
    return go_to(".watch", id=opening.id, group=address_of(trainee.group))


@blueprint.post("/<id>/close")
@slow
def close(id: str) -> ResponseReturnValue:
    opening = _opening(id)
    with reading() as here:
        title = title_of(here.db, opening)
    found = judged(exams.candidates, opening, classroom().now())
    answering = [each.trainee.name for each in found if each.state == "answering"]
    if answering and "anyway" not in request.form:
        shown = {"title": title, "answering": listed(answering)}
        return render_template("desk/paper_close.html", opening=opening, **shown)
    on_owner(lambda desk: classroom().close_paper(opening))
    return done(_("{exam} is closed.", exam=title), ".watch", id=id)


@blueprint.get("/<id>/<any(worksheet, key):part>")
@slow
def printed(id: str, part: str) -> ResponseReturnValue:
    opening = _opening(id)
    with reading() as here:
        plan = plan_of(here.db, opening.paper)
    # Translators: in place of a number, as in "Paper of 2 March 2026, 09:00".
    name = _("of {moment}", moment=when_opened(opening))
    return standalone(as_html(plan, key=part == "key", name=name))


def _opening(id: str) -> Opening:
    opening: Opening = g.school.openings.get(id) or abort(404, _("There is no such paper."))
    return opening


def _trainee() -> Trainee:
    return trainee_at(request.args["trainee"])
