"""The groups: which intakes does the school have?"""

from flask import Blueprint, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app import groups
from trainer.app.desk import Desk, intakes, open_groups
from trainer.errors import CroupierError
from trainer.language import _
from trainer.store.facts import NO_GROUP
from trainer.store.trainees import clean_name
from trainer.web.classroom import classroom
from trainer.web.desk.context import desk, done, go_to, judged, on_owner
from trainer.web.desk.editing import ask, has_seen
from trainer.web.desk.keeping import backup_to_restore
from trainer.web.owner import slow

blueprint = Blueprint("groups", __name__, url_prefix="/desk/groups")


@blueprint.get("/")
@slow
def show() -> str:
    archived = [group for group in reversed(g.school.groups.values()) if group.archived]
    return render_template(
        "desk/groups.html",
        groups=open_groups(g.school)[::-1],
        archived=archived,
        backup=backup_to_restore(),
    )


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    here, refusal = desk(), ""
    likes = {group.id: group.name for group in reversed(groups.named_groups(here.db))}
    if not likes or here.school.members(NO_GROUP):
        likes[NO_GROUP] = _("In no group")
    like = request.form.get("like", request.args.get("group"))
    like = like if like is not None and like in likes else next(iter(likes))
    if request.method == "POST":
        try:
            group = intakes.start_group(Desk(here.db, like, here.now), request.form["name"])
        except CroupierError as error:
            refusal = str(error)
        else:
            return done(_("{group} is started.", group=group.name), "class.home", group=group.id)
    page = render_template("desk/group_new.html", likes=likes, like=like, refusal=refusal)
    return page, 400 if refusal else 200


@blueprint.get("/change")
def change(refusal: str = "") -> str:
    return render_template("desk/group.html", refusal=refusal)


@blueprint.post("/name")
@slow
def name() -> ResponseReturnValue:
    """A name makes a group of a class that had none."""
    try:
        typed = clean_name(request.form["name"])
        if g.group.id:
            on_owner(lambda desk: groups.rename_group(desk.db, g.group, typed, desk.now()))
            said = _("The group is now called {group}.", group=typed)
            return done(said, "class.home", group=g.group.id)
        warnings = judged(intakes.losses_in_grouping, classroom().now().date())
        if not has_seen(warnings):
            about = _("Everyone in a group is judged at its table.")
            return ask(
                _("Make it a group?"), warnings, _("Yes, save it"), url_for(".change"), about
            )
        group = on_owner(lambda desk: intakes.group_the_class(desk, typed))
    except CroupierError as error:
        return change(str(error)), 400
    said = _("The class is now {group}. Those who have joined carry on.", group=group.name)
    return done(said, "class.home", group=group.id)


@blueprint.post("/archive")
def archive() -> ResponseReturnValue:
    here, group = desk(), g.group
    if not group.id:
        return go_to(".change")
    papers = [opening for opening in here.school.open_papers if opening.group == group.id]
    warnings = [_("An exam is open. This closes it, and stops anyone who is answering.")]
    if papers and not has_seen(warnings):
        title = _("Archive {group}?", group=group.name)
        return ask(title, warnings, _("Archive it"), url_for(".change"))
    for opening in papers:
        classroom().close_paper(opening)
    groups.archive(here.db, group, here.now())
    said = _("{group} is archived. Its results stay as they are now.", group=group.name)
    return done(said, ".show", group=None)


@blueprint.post("/reopen")
def reopen() -> ResponseReturnValue:
    if g.group.archived:
        groups.reopen(desk().db, g.group, desk().now())
    return done(_("{group} is open again.", group=g.group.name), "class.home", group=g.group.id)
