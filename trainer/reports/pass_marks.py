"""What an exam needs for a pass, on one paper: for its briefing and its answer key."""

from collections import Counter

from trainer.language import _
from trainer.practice.exams import marked_as
from trainer.practice.gross import gross_label, small_change
from trainer.practice.kinds import KINDS, describe, kind_named
from trainer.practice.kinds.watch import CAUGHT, CLEAN
from trainer.practice.plan import Plan
from trainer.reports.page import Block, Listing, Steps, Words, figures


def to_pass(plan: Plan) -> list[Block]:
    """Everything that fails the exam at once, and then the marks."""
    blocks: list[Block] = []
    if errors := gross_errors(plan):
        blocks += [Words(_("One of these gross errors fails the exam:")), Steps(errors)]
    if fatal := [_in_words(start, plan) for start in plan.drill.fatal]:
        says = _("You must get these right every time. “Don’t know” fails the exam too:")
        blocks += [Words(says), Steps(fatal)]
    return [*blocks, pass_marks(plan, timed=True)]


def pass_marks(plan: Plan, *, timed: bool) -> Listing:
    """Without `timed`, the misses alone: paper has no clock."""
    marks, rows = plan.marks, []
    asked = Counter(marked_as(question.kind, question.skill, marks) for question in plan.paper())
    # These counts would tell how many things go wrong.
    untold = [CAUGHT.key, CLEAN.key, *(["remedy"] if plan.deal == "live" else [])]
    for kind in dict.fromkeys([*marks, *asked]):
        mark = marks.get(kind)
        misses = str(mark.misses_allowed(asked[kind])) if mark else _("not marked")
        most = mark and mark.seconds
        seconds = _("{seconds} s or less", seconds=f"{most:g}") if most else ""
        if kind in untold:
            share = f"{100 - mark.accuracy:g}%" if mark else misses
            rows.append([kind_named(kind).name, "?", share, seconds])
        elif asked[kind]:
            rows.append([kind_named(kind).name, str(asked[kind]), misses, seconds])
    columns = 4 if timed and any(row[-1] for row in rows) else 3
    headings = [_("Kind"), _("Asked"), _("May miss"), _("Usual time")]
    return figures(headings[:columns], (row[:columns] for row in rows))


def gross_errors(plan: Plan) -> list[str]:
    far_out = _(
        "Giving an amount that is wrong by more than {percent}%, and by more than {amount}",
        percent=f"{plan.drill.far_out:g}",
        amount=plan.house.money(small_change(plan.house)),
    )
    return [far_out if key == "far-out" else gross_label(key) for key in plan.drill.gross_errors]


def _in_words(start: str, plan: Plan) -> str:
    return KINDS[start].name if start in KINDS else describe(start, plan.house)
