"""One trainee's page, and what an instructor does there. Their id is in the address's query."""

from collections.abc import Iterable
from datetime import date

from flask import Blueprint, abort, flash, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app import certificates, changes, groups, people, roster
from trainer.app.desk import Desk, open_groups
from trainer.app.school import course_of
from trainer.app.standing import overview
from trainer.errors import CroupierError
from trainer.language import _, day_in_words, ngettext, sentences
from trainer.practice.course.wording import exam_status, what_is_missing, what_renewal_needs
from trainer.reports.progress import wording
from trainer.store import facts
from trainer.store.database import transaction
from trainer.store.phones import phone_of, set_phone
from trainer.store.school import Trainee
from trainer.store.totals import activity_of
from trainer.store.trainees import named, remove_trainee
from trainer.web.classroom import classroom
from trainer.web.desk.context import address_of, desk, done, go_to, trainee_at
from trainer.web.desk.editing import ask, has_seen
from trainer.web.responses import croupier_error, qr_code

blueprint = Blueprint("trainee", __name__, url_prefix="/desk/class/trainee")

Described = tuple[Trainee, str]


def asked_for() -> Trainee:
    return trainee_at(request.args["id"])


@blueprint.errorhandler(CroupierError)
def refused(error: CroupierError) -> ResponseReturnValue:
    """The page again, with what was typed."""
    try:
        return _page(asked_for(), str(error)), 400
    except CroupierError:  # the page itself cannot be made, as with a bad course file
        return croupier_error(error)


@blueprint.get("")
def page() -> ResponseReturnValue:
    trainee = asked_for()
    if request.args.get("group") != (address := address_of(trainee.group)):
        return redirect(url_for(".page", id=trainee.id, group=address))
    return _page(trainee)


def _page(trainee: Trainee, refusal: str = "") -> str:
    here = desk()
    db, school, today = here.db, here.school, here.today
    found, held = overview(db, trainee, today), school.certificates(trainee)
    progress, issuers = found.progress, (it.fact for it in reversed(school.entries))
    needs = what_renewal_needs if progress.renewal_is_due else what_is_missing
    return render_template(
        "class/trainee.html",
        trainee=trainee,
        refusal=refusal,
        standing=wording.standing(found.standing),
        worry=wording.worry(found.standing),
        missing=needs(progress),
        earns_a_certificate=certificates.is_to_be_issued(held, found.timeline, progress),
        issuer=next((it.by for it in issuers if isinstance(it, facts.Issued) and it.by), ""),
        certificates=[
            (entry.certificate, certificates.status_of(entry, today))
            for entry in certificates.register(db, today, trainee.name)
            if entry.trainee.id == trainee.id
        ],
        exams=[(each, exam_status(each)) for each in progress.to_pass],
        marks={it.item: wording.practical_mark(it.mark, today) for it in progress.practical},
        takes_any_item=not any(each.required for each in progress.practical),
        has_phone=phone_of(db, trainee) is not None,
        extra_time=school.extra_time(trainee),
        groups={it.id: it.name for it in open_groups(school) if it.id not in (trainee.group, "")},
        namesakes=[
            _described(here, it) for it in named(school.trainees, trainee.name) if it != trainee
        ],
        joined=[_described(here, Trainee(*it)) for it in people.joined_as(db, trainee).items()],
    )


@blueprint.post("/mark")
def mark() -> ResponseReturnValue:
    trainee, item, result = asked_for(), request.form["item"], request.form["result"]
    if result not in ("pass", "fail"):
        abort(400)
    marked = people.give_mark(desk().db, trainee, item, desk().now(), passed=result == "pass")
    if marked.passed:
        return _done(trainee, _("{name} has passed {item}.", name=trainee.name, item=marked.item))
    return _done(trainee, _("{name} has failed {item}.", name=trainee.name, item=marked.item))


@blueprint.post("/extra-time")
def extra_time() -> ResponseReturnValue:
    trainee = asked_for()
    percent = people.give_extra_time(desk().db, trainee, request.form["percent"], desk().now())
    slots = {"name": trainee.name, "percent": percent}
    if not percent:
        return _done(trainee, _("{name} has no extra time, from the next exam on.", **slots))
    given = _("{name} has {percent}% extra time, from the next exam on.", **slots)
    earlier = _("A pass that they handed in with this much extra time now counts too.")
    return _done(trainee, sentences(given, earlier if desk().school.handed_in_by(trainee) else ""))


@blueprint.post("/new-phone")
def new_phone() -> str:
    room, trainee = classroom(), asked_for()
    path = url_for("joining.take_over", code=room.door.invite(trainee, room.now()))
    link = f"{room.network.best_origin}{path}"
    return render_template(
        "class/new_phone.html", room=room, name=trainee.name, link=link, qr=qr_code(link)
    )


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    set_phone(classroom().db, trainee := asked_for(), None)
    classroom().door.withdraw(trainee)
    flash(_("The phone of {name} is signed out.", name=trainee.name))
    return go_to("class.home")


@blueprint.post("/rename")
def rename() -> ResponseReturnValue:
    db, now, trainee = desk().db, desk().now(), asked_for()
    with transaction(db):
        roster.give_number(db, trainee, request.form.get("number", trainee.staff_number), now)
        renamed = people.rename(db, trainee, request.form["new_name"], now)
    if renamed.name == trainee.name:
        return _done(renamed, _("Saved."))
    return _done(renamed, people.renamed_sentence(db, trainee.name, renamed))


@blueprint.post("/move")
def move() -> ResponseReturnValue:
    here, trainee = desk(), asked_for()
    to = here.school.groups.get(request.form["to"]) or abort(404, _("There is no such group."))
    slots = {"name": trainee.name, "group": to.name}
    warnings = changes.losses_in_moving(here.db, [trainee], course_of(here.db, to.id), here.today)
    if not has_seen(warnings):
        about = _("That group has another course or table. Moving back undoes this.")
        back = url_for(".page", id=trainee.id)
        return ask(_("Move {name} to {group}?", **slots), warnings, _("Move"), back, about)
    moved = groups.move(here.db, trainee, to, here.now())
    return _done(moved, _("{name} is now in {group}.", **slots))


@blueprint.post("/remove")
def remove() -> ResponseReturnValue:
    question, erased = people.erase_words(classroom().db, trainee := asked_for())
    if not has_seen([question]):
        return ask(_("Erase a trainee?"), [question], _("Erase"), url_for(".page", id=trainee.id))
    classroom().door.withdraw(trainee)
    remove_trainee(classroom().db, trainee)
    flash(erased)
    return go_to("class.home")


def _done(trainee: Trainee, words: str) -> ResponseReturnValue:
    return done(words, ".page", id=trainee.id, group=address_of(trainee.group))


# Namesakes


def questions_about(here: Desk, trainees: Iterable[Trainee]) -> list[list[Described]]:
    """Each pair who may be one person."""
    return [[_described(here, it) for it in pair] for pair in people.namesakes(here.db, trainees)]


def _described(here: Desk, trainee: Trainee) -> Described:
    work, group = activity_of(here.db, trainee), here.school.groups[trainee.group]
    days = (work.first_day, work.last_day)
    first, last = (day and day_in_words(date.fromisoformat(day)) for day in days)
    return trainee, sentences(
        "" if _is_enrolled(trainee) else _("From a handed-in file."),
        group.name and _("In {group}.", group=group.name),
        ngettext("{count} answer.", "{count} answers.", work.answers),
        first and _("First practised on {first}, and last on {last}.", first=first, last=last),
    )


def _is_enrolled(trainee: Trainee) -> bool:
    """Whether this school named them, and not a file."""
    names = (it for it in g.school.entries if it.own and isinstance(it.fact, facts.Named))
    return any(entry.fact.trainee in trainee.ids for entry in names)


@blueprint.post("/join")
def join() -> ResponseReturnValue:
    """The one who stays was enrolled here. They end in an open group, if either was in one."""
    db, now, groups_now = desk().db, desk().now(), g.school.groups
    pair = [asked_for(), trainee_at(request.args["other"])]
    stays, other = sorted(pair, key=lambda it: not _is_enrolled(it))
    if stays != other:  # or it is a second click
        stays = people.join(db, other, stays, now)
    if groups_now[stays.group].archived and not groups_now[other.group].archived:
        stays = groups.move(db, stays, groups_now[other.group], now)
    _caution(stays)
    said = _("{name} is now one trainee. You can undo this on their page.", name=stays.name)
    return done(said, "class.home", group=address_of(stays.group))


@blueprint.post("/keep-apart")
def keep_apart() -> ResponseReturnValue:
    one, other = asked_for(), trainee_at(request.args["other"])
    people.keep_apart(desk().db, one, other, desk().now())
    return done(_("There are two trainees named {name}.", name=one.name), "class.home")


@blueprint.post("/part")
def part() -> ResponseReturnValue:
    db, now, trainee = desk().db, desk().now(), asked_for()
    if (id := request.args["other"]) in trainee.joined:
        people.keep_apart(db, trainee, other := people.part(db, id, now), now)
        _caution(desk().school.by_id[trainee.id])
        _caution(other)
    return _done(trainee, _("They are two trainees again."))


def _caution(trainee: Trainee) -> None:
    for caution in people.cautions(desk().db, trainee, desk().today):
        flash(caution, "warn")
