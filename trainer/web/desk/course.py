"""The course and exams: what must a trainee do to be ready?"""

from flask import Blueprint, abort, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app import changes, papers
from trainer.app.desk import Desk, exams, open_groups
from trainer.app.desk.course_editor import CourseEditor, course_page
from trainer.app.desk.exam_editor import ExamEditor, exam_preview, terms_of
from trainer.app.desk.exams import ExamState
from trainer.errors import CroupierError
from trainer.language import _
from trainer.practice.course.syllabus import Syllabus
from trainer.reports.worksheet import as_html
from trainer.web.classroom import classroom
from trainer.web.desk.context import desk, done, go_to, judged, on_owner, reading
from trainer.web.desk.editing import ask, edit, has_seen
from trainer.web.owner import slow
from trainer.web.responses import standalone

blueprint = Blueprint("course", __name__, url_prefix="/desk/course")


def state_of(desk: Desk, key: str) -> ExamState:
    return exams.exam_states(desk).get(key) or abort(404, _("There is no such exam any more."))


@blueprint.get("/")
@slow
def show() -> str:
    with reading() as here:
        try:
            page = course_page(Syllabus(here.course, here.table))
        except CroupierError as error:
            return render_template("desk/course_trouble.html", lines=str(error).split("\n"))
        states = exams.exam_states(here).values()
    return render_template("desk/course.html", page=page, states=states, terms_of=terms_of)


@blueprint.route("/edit", methods=["GET", "POST"])
@slow
def change() -> ResponseReturnValue:
    saved = _("The course is saved.")
    return edit(CourseEditor, title=_("The course"), saved=saved, back=url_for(".show"))


@blueprint.route("/new-exam", methods=["GET", "POST"])
@slow
def new_exam() -> ResponseReturnValue:
    like = request.args.get("like")
    return edit(
        lambda desk: ExamEditor(desk, state_of(desk, like).exam if like else None, copy=True),
        title=_("A new exam"),
        saved=_("The exam is saved. No phone can see it until you open it."),
        back=url_for(".show"),
    )


@blueprint.get("/exams/<key>")
@slow
def exam(key: str) -> str:
    with reading() as here:
        state = state_of(here, key)
        try:
            page, trouble = exam_preview(exams.new_paper(here, state.exam)), []
        except CroupierError as error:  # the table may have changed since it was written
            page, trouble = None, str(error).split("\n")
        shown = {"openings": exams.papers_of(here, key), "supervised": here.course.supervised}
    return render_template("desk/exam.html", state=state, page=page, trouble=trouble, **shown)


@blueprint.route("/exams/<key>/edit", methods=["GET", "POST"])
@slow
def change_exam(key: str) -> ResponseReturnValue:
    own = _("If this exam qualifies in another group, it stays as it is there.")
    return edit(
        lambda desk: ExamEditor(desk, state_of(desk, key).exam),
        title=_("Change the exam"),
        saved=_("The exam is saved. A paper that is open stays as it was."),
        back=url_for(".exam", key=key),
        about=own if open_groups(g.school)[1:] else "",
    )


@blueprint.post("/exams/<key>/alone")
def alone(key: str) -> ResponseReturnValue:
    exam, allowed = state_of(desk(), key).exam, request.form.get("allowed") == "yes"
    exams.allow_alone(desk(), exam, allowed=allowed)
    said = _("{exam} can now be sat only while you have it open.", exam=exam.title)
    if allowed:
        said = _("Trainees may now sit {exam} by themselves, at any time.", exam=exam.title)
    return done(said, ".exam", key=key)


@blueprint.route("/exams/<key>/delete", methods=["GET", "POST"])
@slow
def delete(key: str) -> ResponseReturnValue:
    with reading() as here:
        state = state_of(here, key)
        change, title = exams.deletion(here, state), state.exam.title
        warnings = judged(changes.consequences, change, here.today)
    if request.method != "POST" or not has_seen(warnings):
        about = _("It goes from every group. Its results are kept.")
        if change.edits:
            about = _("This undoes your changes. The built-in exam comes back.")
        question, back = _("Delete {exam}?", exam=title), url_for(".exam", key=key)
        return ask(question, warnings, _("Delete the exam"), back, about)
    on_owner(lambda desk: exams.delete_exam(desk, state))
    return done(_("Your exam {exam} is deleted. Its results are kept.", exam=title), ".show")


@blueprint.route("/exams/<key>/open", methods=["GET", "POST"])
@slow
def open_exam(key: str) -> ResponseReturnValue:
    """Only those whom the instructor ticks get the paper."""
    with reading() as here:
        state, members = state_of(here, key), here.members
    sitting = [each for each in members if each.id in request.form.getlist("sitting")]
    if state.opening or sitting:
        opening = on_owner(lambda desk: exams.open_exam(desk, state.exam, sitting))
        return go_to("papers.watch", id=opening.id)
    phones = on_owner(lambda desk: set(classroom().phones.of(members, desk.now())))
    page = render_template(
        "desk/exam_open.html",
        exam=state.exam,
        members=members,
        phones=phones,
        statuses=judged(exams.statuses, members, key, here.today) if state.qualifies else {},
    )
    return page, 400 if request.method == "POST" else 200


@blueprint.post("/exams/<key>/print")
def deal_to_print(key: str) -> ResponseReturnValue:
    plan = exams.new_paper(desk(), state_of(desk(), key).exam)
    papers.keep_printed(desk().db, plan, desk().now())
    return go_to(".print_exam", key=key, paper=plan.seed)


@blueprint.get("/exams/<key>/print")
@slow
def print_exam(key: str) -> ResponseReturnValue:
    """A paper's number gives that paper, whatever has been edited since."""
    with reading() as here:
        plan = papers.printed(here.db, key, request.args.get("paper", -1, type=int))
    if plan is None:
        abort(404, _("No paper with this number was printed."))
    if "part" not in request.args:
        return render_template("desk/exam_print.html", exam=plan.drill, paper=plan.seed)
    return standalone(as_html(plan, key=request.args["part"] == "key"))
