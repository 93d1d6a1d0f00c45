"""An exam, written by ticking topics."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from trainer.app.desk import Desk
from trainer.app.desk.editor import Editor, new_key
from trainer.app.desk.form import Field, FieldRow, Group, Values, tick
from trainer.app.desk.toml_draft import Draft, as_number, inline
from trainer.files import DRILLS, Source
from trainer.language import N_, _, listed, ngettext, sentences
from trainer.practice.drill import Drill
from trainer.practice.drill_file import house_for, read_drill
from trainer.practice.exams import Mark
from trainer.practice.kinds import KINDS, PICKABLE, kind_named, kind_of
from trainer.practice.plan import Plan, seed_for
from trainer.practice.question import Question
from trainer.reports.page import Block, Listing, Page, Section, Words
from trainer.reports.pass_marks import to_pass
from trainer.reports.scene_text import hands_words
from trainer.reports.worksheet import beside_the_cards
from trainer.toml_table import Mistake

_NEW = """\
title = "New exam"
count = 40
time_limit = 30

[skills]
total = 1
draw = 1

[pass]
total = { accuracy = 90 }
draw = { accuracy = 90 }
"""
_HOW_TO_SHARE = N_("A share of 2 gets twice the questions of a share of 1.")
_HOW_TO_PASS = N_(
    "A trainee must reach every mark that you fill in. "
    "Half of their answers must be as quick as the usual seconds."
)
_USUAL_ACCURACY = "90"
_NO_MARK = Mark(0, None)
_ABOUT = {
    "total": N_("Add up a hand."),
    "draw": N_("Draw or stand."),
    "winner": N_("Name the winning hand."),
    "payout": N_("Pay, push or take a bet."),
    "commission": N_("Work out the commission on a win."),
    "audit": N_("Find what a dealer did wrong."),
    "chips": N_("Make a payout from the rack."),
    "stack": N_("Read a stack of chips."),
    "buy-in": N_("Change cash for chips."),
    "colour-up": N_("Change small chips for larger ones."),
    "call": N_("Say what the dealer says."),
    "remedy": N_("Know what to do when something goes wrong."),
}
# The topics that can be asked in part, by the start of their skills' names.
_PARTS = {
    "draw": {
        "draw": N_("Both hands"),
        "draw.player": N_("Player only"),
        "draw.banker": N_("Banker only"),
    },
    "payout": {
        "payout": N_("All bets"),
        "payout.main": N_("Main bets"),
        "payout.side": N_("Side bets"),
    },
}
_AS_IT_IS = "as-it-is"  # a file has picked skills more finely than the form can


class ExamEditor(Editor[Plan]):
    shelf = DRILLS

    def __init__(self, desk: Desk, exam: Drill | None = None, *, copy: bool = False) -> None:
        self._old = None if copy else exam
        self.exam = exam = exam or read_drill(Source(Path("new.toml"), _NEW))
        self._kinds = (
            list(exam.markable) if exam.deals_coups else [k for k in KINDS if k in PICKABLE]
        )
        self._terms = _terms(exam, exam.title if self._old else "")
        about = sentences("" if exam.deals_coups else _(_HOW_TO_SHARE), _(_HOW_TO_PASS))
        topics = Group(
            _("Topics and pass marks"), [_topic(exam, kind) for kind in self._kinds], about
        )
        super().__init__(desk, exam.source, None, [self._terms, topics])

    def _key(self, values: Values) -> str:
        """Passes go by the key, so it stays wherever the edit can be kept under it."""
        old, desk = self._old, self.desk
        if old and (desk.requires(old.key) or not desk.must_leave_the_file_of(old.key)):
            return old.key
        return new_key(desk, DRILLS, values["title"])

    def _save_file(self, source: Source) -> None:
        if not self.desk.must_leave_the_file_of(source.key):
            super()._save_file(source)

    def _read(self, source: Source) -> Plan:
        exam = read_drill(source)
        plan = Plan(exam, house_for(exam, None, lambda: self.desk.table), seed_for(exam))
        plan.check()
        return plan

    def _preview(self, meaning: Plan) -> Page:
        return exam_preview(meaning)

    def _take_into_use(self, meaning: Plan) -> None:
        """It is closed until it is opened."""

    def _edit(self, draft: Draft, values: Values) -> Iterator[Mistake]:
        self._write(draft, values, self._terms.fields)
        if not values["title"]:
            yield Mistake("title", self.fields["title"].advice)
        asked = [kind for kind in self._kinds if self.exam.deals_coups or values[f"ask.{kind}"]]
        if not asked:
            yield Mistake(f"ask.{self._kinds[0]}", _("Tick at least one topic."))
            return
        if not any(values[name] for kind in asked for name in _marks_of(kind)):
            yield Mistake(_marks_of(asked[0])[0], _("Give at least one topic a pass mark."))
            return
        if not self.exam.deals_coups:
            yield from self._edit_skills(draft, values, asked)
        for kind in self._kinds:
            self._edit_marks(draft, values, kind, is_asked=kind in asked)
        fatal = [kind for kind in asked if values.get(f"fatal.{kind}")]
        fatal += [
            start
            for start in self.exam.fatal
            if start not in KINDS and (self.exam.deals_coups or kind_of(start) in asked)
        ]
        if set(fatal) != set(self.exam.fatal):
            draft.put(["fatal"], fatal or None)

    def _edit_skills(self, draft: Draft, values: Values, asked: list[str]) -> Iterator[Mistake]:
        for kind in self._kinds:
            share_field = f"skills.{kind}"
            if not self._changed(values, *{f"ask.{kind}", share_field, f"part.{kind}"} & {*values}):
                continue
            share = as_number(values[share_field])
            if kind in asked and not (isinstance(share, int | float) and share):
                yield Mistake(share_field, self.fields[share_field].advice)
                continue
            for key in [key for key in draft.get("skills") if kind_of(key.lower()) == kind]:
                draft.put(["skills", key.lower()], None)
            if kind in asked and isinstance(share, int | float):
                for start, part in self._shares(kind, values, share).items():
                    draft.put(["skills", start], part)

    def _shares(self, kind: str, values: Values, share: float) -> Mapping[str, float]:
        old = _shares_in(self.exam, kind)
        part = values.get(f"part.{kind}", kind)
        total = sum(old.values())
        if part == _AS_IT_IS and total:
            return {key: round(each * share / total, 3) for key, each in old.items()}
        return {part if part in _PARTS.get(kind, ()) else kind: share}

    def _edit_marks(self, draft: Draft, values: Values, kind: str, *, is_asked: bool) -> None:
        given = {name.split(".")[-1]: values[name] for name in _marks_of(kind) if values[name]}
        if not (is_asked and given):
            draft.put(["pass", kind], None)
        elif kind in self.exam.marks:
            self._write(draft, values, (self.fields[name] for name in _marks_of(kind)))
        else:
            draft.put(["pass", kind], inline({key: as_number(mark) for key, mark in given.items()}))

    def _field_for(self, key: str, values: Values) -> str:
        return re.sub(r"^(skills\.[^.]+)\..*", r"\1", key)


def _terms(exam: Drill, title: str) -> Group:
    first = [
        Field("title", _("Title"), title, advice=_("Give the exam a title of 1 to 60 characters.")),
        Field("about", _("A line about it"), exam.about),
    ]
    length = _("Coups") if exam.deals_coups else _("Questions")
    none, far_out = _("No limit"), _("An amount is gross if wrong by more than this %")
    second = [
        Field("count", length, _shown(exam.count), "number"),
        Field(
            "time_limit", _("Seconds to answer"), _shown(exam.time_limit), "number", if_empty=none
        ),
        Field("attempts", _("Attempts"), _shown(exam.attempts), "number", if_empty=none),
    ]
    gross = [
        tick("gross", _("One gross error fails it"), exam.gross),
        Field("far_out", far_out, _shown(exam.far_out), "number"),
    ]
    rows = [first, second] if exam.deal == "watch" else [first, second, gross]
    return Group(_("The exam"), [FieldRow(row) for row in rows])


def _topic(exam: Drill, kind: str) -> FieldRow:
    name, is_asked = kind_named(kind).name, kind in exam.markable
    mark = exam.marks.get(kind, _NO_MARK)
    accuracy, seconds = _marks_of(kind)
    percent = _shown(mark.accuracy) if is_asked else _USUAL_ACCURACY
    marks = [
        Field(accuracy, _("% right to pass"), percent, "number", if_empty=_("Any")),
        Field(seconds, _("Usual seconds"), _shown(mark.seconds), "number", if_empty=_("Any")),
    ]
    if kind in KINDS:
        marks.append(tick(f"fatal.{kind}", _("One miss fails"), kind in exam.fatal))
    if exam.deals_coups:
        return FieldRow(marks, name)
    shares = _shares_in(exam, kind)
    usual = min(share for share in exam.skills.values() if share)
    advice = _("Write a number from 1 to 1,000.")
    share = _shown(sum(shares.values()) or usual)
    fields = [Field(f"skills.{kind}", _("Share"), share, "number", advice=advice)]
    parts = {part: _(it) for part, it in _PARTS.get(kind, {kind: N_("All of it")}).items()}
    part, *others = shares or [kind]
    if others or part not in parts:
        part, parts = _AS_IT_IS, {_AS_IT_IS: _("As it is now"), **parts}
    below = [Field(f"part.{kind}", _("Ask about"), part, "choice", parts)] if len(parts) > 1 else []
    switch = tick(f"ask.{kind}", name, is_asked, _(_ABOUT[kind]))
    return FieldRow([*fields, *marks], switch=switch, below=below)


def _shares_in(exam: Drill, kind: str) -> dict[str, float]:
    return {start: share for start, share in exam.skills.items() if kind_of(start) == kind}


def _marks_of(kind: str) -> tuple[str, str]:
    return f"pass.{kind}.accuracy", f"pass.{kind}.seconds"


def _shown(number: float | None) -> str:
    return f"{number:g}" if number else ""


# What it will ask, before it is saved or opened


def exam_preview(plan: Plan) -> Page:
    questions = plan.paper()
    asked, warnings = {question.kind for question in questions}, list[Block]()
    lacking = [kind_named(kind).name for kind in plan.drill.kinds if kind not in asked]
    if lacking and not plan.drill.deals_coups:
        nothing = _(
            "This paper asks nothing on {topics}. "
            "Your table may not have it, or the exam may be too short for it.",
            topics=listed(lacking),
        )
        warnings.append(Words(nothing, tone="warn"))
    examples = [] if plan.drill.deals_coups else [_examples(questions)]
    sections = [
        Section(_("Look at this first"), warnings),
        Section(_("To pass"), to_pass(plan)),
        Section(_("One question from each topic"), [*examples]),
    ]
    shown = [section for section in sections if section.blocks]
    house = _("House: {house}.", house=plan.house.label)
    return Page(plan.drill.title, shown, sentences(terms_of(plan.drill), house))


def terms_of(exam: Drill) -> str:
    """Its length, time and attempts."""
    if not exam.count:
        terms = [_("A whole shoe.")]
    elif exam.deals_coups or exam.deal == "watch":
        terms = [ngettext("{count} coup.", "{count} coups.", exam.count)]
    else:
        terms = [ngettext("{count} question.", "{count} questions.", exam.count)]
    if exam.time_limit:
        terms.append(_("{seconds} seconds for each answer.", seconds=f"{exam.time_limit:g}"))
    if exam.attempts:
        terms.append(ngettext("{count} attempt.", "{count} attempts.", exam.attempts))
    return sentences(*terms)


def _examples(questions: list[Question]) -> Listing:
    firsts = {question.kind: question for question in reversed(questions)}
    rows = [
        [
            Words(question.prompt, " · ".join(_scene(question))),
            Words(question.form.show(question.expected)),
        ]
        for kind in KINDS
        if (question := firsts.get(kind))
    ]
    note = _("These are examples. Each time that you open the exam, the class gets a new paper.")
    return Listing("", [_("Question"), _("Answer")], rows, note)


def _scene(question: Question) -> Iterator[str]:
    if coup := question.scene.coup:
        yield hands_words(coup)
    yield from beside_the_cards(question)
