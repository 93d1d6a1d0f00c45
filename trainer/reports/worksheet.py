"""A paper to print, and its answer key."""

from trainer.practice.plan import Plan
from trainer.practice.question import Question
from trainer.reports.html import render
from trainer.reports.summary import pass_marks
from trainer.words import counted

_HOW = "Write each answer in words or figures. For a bet, write the winnings, push or take."


def as_text(plan: Plan) -> str:
    """The paper, a page break, then the key."""
    questions = plan.paper()
    paper = [
        plan.drill.title,
        _subtitle(plan, questions),
        "",
        f"Name: {'_' * 36}  Date: {'_' * 12}",
    ]
    paper += ["", _HOW, "Cards are rank then suit: Td is the ten of diamonds."]
    key = [f"\fAnswer key: {plan.drill.title}", _subtitle(plan, questions), *_marks(plan), ""]
    for number, question in enumerate(questions, 1):
        first, *rest = question.lines()
        paper += ["", f"{number:>3}. {first}", *(f"     {line}" for line in rest)]
        paper[-1] += f"  {'_' * 12}"
        key.append(f"{number:>3}. [{question.kind}] {question.reason}")
    return "\n".join([*paper, *key])


def as_html(plan: Plan, *, key: bool) -> str:
    questions = plan.paper()
    return render(
        "answer_key.html" if key else "worksheet.html",
        title=plan.drill.title,
        subtitle=_subtitle(plan, questions),
        how=_HOW,
        marks=_marks(plan),
        questions=questions,
    )


def _subtitle(plan: Plan, questions: list[Question]) -> str:
    return f"Paper {plan.seed}, {counted(len(questions), 'question')}. House: {plan.house.name}."


def _marks(plan: Plan) -> list[str]:
    """The accuracy marks alone: paper has no clock."""
    return pass_marks(plan, timed=False) if plan.drill.is_exam else []
