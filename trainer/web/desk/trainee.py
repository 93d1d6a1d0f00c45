"""One trainee's page, and what an instructor does there. The name is in the address's query."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlite_utils import Database

from trainer.app import enrolment, logbook
from trainer.app.record import give_mark
from trainer.errors import CroupierError
from trainer.practice.course.course_file import course_in_use
from trainer.practice.course.wording import what_is_missing
from trainer.reports.progress import wording
from trainer.reports.progress.overview import overview_of
from trainer.store.activity import activity_of
from trainer.store.extra_time import extra_time_of
from trainer.store.remove import remove_trainee
from trainer.store.trainees import Trainee
from trainer.web.classroom import classroom
from trainer.web.responses import croupier_error, qr_code
from trainer.words import quoted

blueprint = Blueprint("trainee", __name__, url_prefix="/desk/class/trainee")


def asked_for(db: Database) -> Trainee:
    """By their present name only: an old tab must not act on whoever has taken a name over."""
    name = request.args["name"]
    trainee = next((each for each in enrolment.members(db) if each.name == name), None)
    if trainee is None:
        abort(404, f"Nobody in the class is called {quoted(name)} now.")
    return trainee


@blueprint.errorhandler(CroupierError)
def refused(error: CroupierError) -> ResponseReturnValue:
    """The page again, with what was typed."""
    try:
        return page(str(error)), 400
    except CroupierError:  # the page itself cannot be made, as with a bad course file
        return croupier_error(error)


@blueprint.get("")
def page(refusal: str = "") -> str:
    today = classroom().now().date()
    with classroom().own_database() as db:
        trainee = asked_for(db)
        overview = overview_of(db, trainee, course_in_use(), today)
        practical = overview.progress.practical
        return render_template(
            "class/trainee.html",
            name=trainee.name,
            refusal=refusal,
            standing=wording.standing(overview.standing),
            worry=wording.worry(overview.standing),
            missing=what_is_missing(overview.progress),
            is_ready=overview.progress.ready,
            marks={each.item: wording.practical_mark(each.mark, today) for each in practical},
            takes_any_item=not any(each.required for each in practical),
            has_begun=enrolment.has_begun(db, trainee),
            has_phone=enrolment.has_phone(db, trainee),
            extra_time=extra_time_of(db, trainee),
        )


@blueprint.post("/mark")
def mark() -> ResponseReturnValue:
    item, result = request.form["item"], request.form["result"]
    with classroom().own_database() as db:
        trainee = asked_for(db)
        if result not in ("pass", "fail") or not enrolment.has_begun(db, trainee):
            abort(400)
        marked = give_mark(db, trainee, item, classroom().now(), passed=result == "pass")
    verb = "passed" if marked.passed else "failed"
    return _done(trainee, f"{trainee.name} has {verb} {marked.item}.")


@blueprint.post("/extra-time")
def extra_time() -> ResponseReturnValue:
    with classroom().own_database() as db:
        trainee = asked_for(db)
        percent = enrolment.give_extra_time(db, trainee, request.form["percent"])
    if not percent:
        return _done(trainee, f"{trainee.name} has no extra time, from the next exam on.")
    return _done(trainee, f"{trainee.name} has {percent}% extra time, from the next exam on.")


@blueprint.post("/new-phone")
def new_phone() -> str:
    room = classroom()
    with room.own_database() as db:
        trainee = asked_for(db)
    path = url_for("joining.take_over", code=room.door.invite(trainee, room.now()))
    link = f"{room.network.best_origin}{path}"
    return render_template(
        "class/new_phone.html", room=room, name=trainee.name, link=link, qr=qr_code(link)
    )


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    with classroom().database() as db:
        trainee = asked_for(db)
        enrolment.sign_out(db, trainee)
        classroom().forget(trainee)
    flash(f"The phone of {trainee.name} is signed out.")
    return redirect(url_for("class.home"), 303)


@blueprint.post("/rename")
def rename() -> ResponseReturnValue:
    room, typed = classroom(), request.form["new_name"]
    with room.database() as db:
        trainee = asked_for(db)
        warning = enrolment.rename_warning(db, trainee, typed)
        if warning and "sure" not in request.form:
            return _ask(trainee, "Join two trainees?", warning, "Join them")
        renamed = enrolment.rename(db, trainee, typed, room.now())
        room.forget(trainee)
        room.forget(renamed)
        return _done(renamed, logbook.renamed_sentence(trainee.name, activity_of(db, renamed)))


@blueprint.post("/remove")
def remove() -> ResponseReturnValue:
    with classroom().database() as db:
        trainee = asked_for(db)
        activity = activity_of(db, trainee)
        if "sure" not in request.form:
            return _ask(trainee, "Remove a trainee?", logbook.erase_question(activity), "Erase")
        classroom().forget(trainee)
        remove_trainee(db, trainee)
    flash(logbook.erased_sentence(activity))
    return redirect(url_for("class.home"), 303)


def _ask(trainee: Trainee, title: str, question: str, deed: str) -> str:
    """A page that sends the same form again, once the instructor is sure."""
    return render_template(
        "class/sure.html", name=trainee.name, title=title, question=question, deed=deed
    )


def _done(trainee: Trainee, words: str) -> ResponseReturnValue:
    flash(words)
    return redirect(url_for(".page", name=trainee.name), 303)
