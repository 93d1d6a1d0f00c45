"""The course and exams: what must a trainee do to be ready?"""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.desk import exams
from trainer.app.desk.course_editor import CourseEditor, course_page
from trainer.app.desk.editor import SAVING
from trainer.app.desk.exam_editor import ExamEditor
from trainer.app.desk.exam_preview import exam_preview, terms_of
from trainer.app.desk.exams import ExamState
from trainer.errors import CroupierError
from trainer.practice.course.course_file import course_in_use
from trainer.practice.course.syllabus import Syllabus
from trainer.reports.worksheet import as_html
from trainer.store.openings import all_openings, allow_alone
from trainer.web.classroom import classroom
from trainer.web.desk.editing import edit
from trainer.web.responses import standalone

blueprint = Blueprint("course", __name__, url_prefix="/desk/course")


@blueprint.get("/")
def show() -> str:
    room = classroom()
    try:
        syllabus = Syllabus(course_in_use(), room.house())
    except CroupierError as error:
        return render_template("desk/course_trouble.html", lines=str(error).split("\n"))
    with room.own_database() as db:
        states = exams.exam_states(db).values()
    page = course_page(syllabus)
    return render_template("desk/course.html", page=page, states=states, terms_of=terms_of)


@blueprint.route("/edit", methods=["GET", "POST"])
def change() -> ResponseReturnValue:
    saved = "The course is saved."
    return edit(CourseEditor, title="The course", saved=saved, back=url_for(".show"))


@blueprint.route("/new-exam", methods=["GET", "POST"])
def new_exam() -> ResponseReturnValue:
    like = request.args.get("like")
    return edit(
        lambda: ExamEditor(_state(like).exam if like else None, copy=True),
        title="A new exam",
        saved="The exam is saved. No phone can see it until you open it.",
        back=url_for(".show"),
    )


@blueprint.get("/exams/<key>")
def exam(key: str) -> str:
    state = _state(key)
    with classroom().own_database() as db:
        openings = [each for each in all_openings(db) if each.drill == key]
    try:
        page, trouble = exam_preview(exams.new_paper(state.exam)), []
    except CroupierError as error:  # the table may have changed since it was written
        page, trouble = None, str(error).split("\n")
    return render_template(
        "desk/exam.html", state=state, page=page, trouble=trouble, openings=openings
    )


@blueprint.route("/exams/<key>/edit", methods=["GET", "POST"])
def change_exam(key: str) -> ResponseReturnValue:
    if request.form.get("then") == "save":
        with classroom().own_database() as db:
            exams.keep_access(db, _state(key))
    return edit(
        lambda: ExamEditor(_state(key).exam),
        title="Change the exam",
        saved="The exam is saved. A paper that is open stays as it was.",
        back=url_for(".exam", key=key),
    )


@blueprint.post("/exams/<key>/alone")
def alone(key: str) -> ResponseReturnValue:
    title, allowed = _state(key).exam.title, request.form.get("allowed") == "yes"
    with classroom().own_database() as db:
        allow_alone(db, key, allowed=allowed)
    if allowed:
        flash(f"Trainees may now sit {title} by themselves, at any time.", "good")
    else:
        flash(f"{title} can now be sat only while you have it open.", "good")
    return redirect(url_for(".exam", key=key), 303)


@blueprint.route("/exams/<key>/delete", methods=["GET", "POST"])
def delete(key: str) -> ResponseReturnValue:
    state = _state(key)
    if request.method != "POST":
        return render_template("desk/exam_delete.html", exam=state.exam)
    with SAVING, classroom().own_database() as db:
        exams.delete_exam(db, state)
    flash(f"Your exam {state.exam.title} is deleted. Its results are kept.", "good")
    return redirect(url_for(".show"), 303)


@blueprint.post("/exams/<key>/open")
def open_exam(key: str) -> ResponseReturnValue:
    room, exam = classroom(), _state(key).exam
    with room.own_database() as db:
        opening = exams.open_exam(db, exam, room.now())
    return redirect(url_for("papers.watch", id=opening.id), 303)


@blueprint.get("/exams/<key>/print")
def print_exam(key: str) -> ResponseReturnValue:
    """A paper of its own, whose number is in the address so that its key can follow."""
    exam, number = _state(key).exam, request.args.get("paper", type=int)
    if number is None or not 0 <= number < exams.SEEDS:
        return redirect(url_for(".print_exam", key=key, paper=exams.new_paper(exam).seed))
    if "part" not in request.args:
        return render_template("desk/exam_print.html", exam=exam, paper=number)
    plan = exams.new_paper(exam).with_seed(number)
    return standalone(as_html(plan, key=request.args["part"] == "key"))


def _state(key: str) -> ExamState:
    with classroom().own_database() as db:
        return exams.exam_states(db).get(key) or abort(404, "There is no such exam any more.")
