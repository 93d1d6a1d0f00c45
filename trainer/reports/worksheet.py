"""A paper to print, and its answer key."""

from collections.abc import Iterable
from functools import partial

from trainer.errors import CroupierError
from trainer.language import N_, _, ngettext, sentences
from trainer.practice.exams import is_fatal
from trainer.practice.forms.call import Call
from trainer.practice.forms.chips import Chips
from trainer.practice.forms.picks import Picks
from trainer.practice.kinds import kind_named
from trainer.practice.plan import Plan
from trainer.practice.question import Question
from trainer.practice.scene import Cards, Part, Terms
from trainer.reports.html import render
from trainer.reports.pass_marks import gross_errors, pass_marks
from trainer.reports.scene_text import named_lines
from trainer.rules.coup import NAMES

_HOW = N_("Write each answer in words or figures. For a bet, write the winnings, push or take.")


def as_text(plan: Plan) -> str:
    """The paper, a page break, then the key."""
    questions = _questions(plan)
    paper = [
        plan.drill.title,
        _subtitle(plan, questions),
        "",
        f"{_('Name')}: {'_' * 36}  {_('Date')}: {'_' * 12}",
    ]
    paper += ["", _(_HOW), _("Cards are rank then suit: Td is the ten of diamonds.")]
    title = _("Answer key: {title}", title=plan.drill.title)
    key = [f"\f{title}", _subtitle(plan, questions), *_marks(plan), ""]
    for number, question in enumerate(questions, 1):
        first, *rest = [*_lines(question, question.scene.parts), question.prompt]
        paper += ["", f"{number:>3}. {first}", *(f"     {line}" for line in rest)]
        if _is_long(question):
            paper += ["", f"     {'_' * 70}"]
        else:
            paper[-1] += f"  {'_' * 12}"
        key.append(f"{number:>3}. [{kind_named(question.kind).name}] {_why(plan, question)}")
    return "\n".join([*paper, *key])


def as_html(plan: Plan, *, key: bool, name: str = "") -> str:
    """A `name` stands in place of the paper's number, where that must stay secret."""
    questions = _questions(plan)
    return render(
        "answer_key.html" if key else "worksheet.html",
        title=plan.drill.title,
        subtitle=_subtitle(plan, questions, name),
        how=_(_HOW),
        house=plan.house,
        names=NAMES,
        marks=_marks(plan),
        questions=questions,
        kind_named=kind_named,
        beside_the_cards=beside_the_cards,
        is_long=_is_long,
        why=partial(_why, plan),
    )


def _questions(plan: Plan) -> list[Question]:
    if plan.drill.deals_coups:
        raise CroupierError(
            _(
                "On paper, each step of a dealt coup would show the answer to the step before. "
                "Choose a drill of separate questions, such as audition."
            )
        )
    return plan.paper()


def _subtitle(plan: Plan, questions: list[Question], name: str = "") -> str:
    name = name or str(plan.seed)
    return ngettext(
        "Paper {name}, {count} question. House: {house}.",
        "Paper {name}, {count} questions. House: {house}.",
        len(questions),
        name=name,
        house=plan.house.label,
    )


def beside_the_cards(question: Question) -> list[str]:
    """The rest of the scene, on a sheet that gives the house's terms once."""
    parts = question.scene.parts
    return _lines(question, [part for part in parts if not isinstance(part, Cards | Terms)])


def _lines(question: Question, parts: Iterable[Part]) -> list[str]:
    lines = [line for part in parts for line in named_lines(question.scene.house, part)]
    form = question.form
    lists = form.offered() if isinstance(form, Picks) and not isinstance(form, Call) else []
    for at, options in enumerate(lists):  # by their words: paper has no keys to press
        labels = " / ".join(option.label for option in options)
        words = N_("Then: {choices}") if at else N_("Choose from: {choices}")
        lines.append(_(words, choices=labels))
    return lines


def _is_long(question: Question) -> bool:
    """Whether its answer needs a line to itself."""
    return isinstance(question.form, Picks | Chips)


def _why(plan: Plan, question: Question) -> str:
    if is_fatal(plan.drill.fatal, question.kind, question.skill):
        return sentences(question.reason, _("A mistake here fails the exam."))
    return question.reason


def _marks(plan: Plan) -> list[str]:
    if not plan.drill.is_exam:
        return []
    rows = ([cell.text for cell in row] for row in pass_marks(plan, timed=False).rows)
    marks = [
        _("{kind}: {asked} asked. Misses allowed: {misses}.", kind=kind, asked=asked, misses=misses)
        for kind, asked, misses in rows
    ]
    return [*marks, *(_("This fails the exam: {error}.", error=it) for it in gross_errors(plan))]
