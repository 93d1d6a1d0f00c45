"""The course: its steps in order, the exams that qualify, and what else makes a trainee ready."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from trainer.app.changes import Change
from trainer.app.desk import Desk
from trainer.app.desk.editor import Editor, new_key
from trainer.app.desk.exam_editor import terms_of
from trainer.app.desk.form import Field, FieldRow, Group, Values, tick
from trainer.app.desk.toml_draft import Draft, Keys, as_number, get, inline, one_on_each_line, put
from trainer.app.shelves import readable_drills
from trainer.errors import CroupierError
from trainer.files import COURSES, Source
from trainer.language import N_, _, listed, ngettext, sentences
from trainer.practice.course.course_file import (
    LAPSE_DAYS,
    LONGEST_ITEM,
    MOST_LISTED,
    Course,
    StepTerms,
    built_in_steps,
    item_key,
    read_course,
)
from trainer.practice.course.syllabus import Syllabus
from trainer.practice.drill import Drill
from trainer.reports.page import Block, Page, Section, Steps, Words, paragraphs
from trainer.toml_table import Mistake
from trainer.words import printable


def course_to_edit(desk: Desk) -> Course:
    """The built-in one, if the file in use cannot be read: then a new one is needed most."""
    try:
        return desk.course
    except CroupierError:
        return read_course(built_in_steps().source)


class CourseEditor(Editor[Syllabus]):
    shelf = COURSES

    def __init__(self, desk: Desk) -> None:
        self._course = course = course_to_edit(desk)
        self._old_steps = [step.drill.key for step in course.steps]
        self._old_exams = [exam.key for exam in course.exams]
        # A group has its own copy of each file that its course names, and that copy stands.
        own = {drill.key: drill for drill in course.drills}
        drills = [*own.values(), *(it for it in readable_drills() if it.key not in own)]
        self._steps = [drill for drill in drills if not (drill.is_exam or drill.due_only)]
        self._exams = [drill for drill in drills if drill.is_exam]
        # A step keeps its terms, and one that comes back has those of the built-in course.
        self._terms = _entries(built_in_steps()) | _entries(course)
        first, last = _name(course), [_readiness(course), _certificates(course)]
        self._plain = [field for group in (first, *last) for field in group.fields]
        steps = [self._step(drill, place) for place, drill in enumerate(self._steps, 1)]
        exams = [
            FieldRow(
                [], switch=tick(f"exam.{it.key}", it.title, it.key in self._old_exams, terms_of(it))
            )
            for it in self._exams
        ]
        how_to_order = _(
            "Tick what you teach. To move a step, change its place. Seconds is the usual time "
            "that a trainee must reach. If it is empty, the exams decide."
        )
        how_to_qualify = _("A trainee is ready only after passing each.")
        groups = [
            first,
            Group(_("Steps"), steps, how_to_order, layout="list"),
            Group(_("Exams that qualify"), exams, how_to_qualify, layout="list"),
            _practical(course),
            *last,
        ]
        super().__init__(desk, course.source, course.source, groups)

    def _step(self, drill: Drill, place: int) -> FieldRow:
        advice = _("Write a number. 2.5 puts it between the second and the third.")
        fields = [Field(f"place.{drill.key}", _("Place"), str(place), "number", advice=advice)]
        if drill.deal != "watch":  # there, the dealer sets the pace
            seconds = get(self._terms.get(drill.key, {}), "seconds")
            shown = f"{seconds:g}" if isinstance(seconds, int | float) else ""
            fields.append(Field(f"seconds.{drill.key}", _("Seconds"), shown, "number"))
        is_taught = drill.key in self._old_steps
        return FieldRow(
            fields, switch=tick(f"step.{drill.key}", drill.title, is_taught, drill.about)
        )

    def _key(self, values: Values) -> str:
        """Their own file keeps its key, unless that would change another group's course too."""
        is_shared = any(course_to_edit(desk).key == self.base.key for desk in self.desk.others)
        if is_shared or COURSES.is_built_in(self.base.path):
            return new_key(self.desk, COURSES, values["title"])
        return self.base.key

    def _change(self, source: Source, values: Values) -> Change:
        # A group keeps its table, whatever the course's file says.
        table = self._course.house_source if self.desk.group else None
        labels = self._labels(values)
        return replace(super()._change(source, values), course=source, house=table, labels=labels)

    def _read(self, source: Source) -> Syllabus:
        if self.desk.group:
            return Syllabus(read_course(source, self._course.files), self.desk.table)
        course = read_course(source)
        return Syllabus(course, course.house or self.desk.table)

    def _preview(self, meaning: Syllabus) -> Page:
        return course_page(meaning)

    def _take_into_use(self, meaning: Syllabus) -> None:
        COURSES.choose(meaning.course.key)

    def _edit(self, draft: Draft, values: Values) -> Iterator[Mistake]:
        self._write(draft, values, self._plain)
        exams = [exam.key for exam in self._exams if values[f"exam.{exam.key}"]]
        if exams != self._old_exams:
            draft.put(["exams"], exams)
        if (items := self._items(values)) != self._course.practical:
            draft.put(["practical"], list(items))
        yield from self._edit_steps(draft, values)

    def _edit_steps(self, draft: Draft, values: Values) -> Iterator[Mistake]:
        if not any(values[f"step.{drill.key}"] for drill in self._steps):
            yield Mistake(f"step.{self._steps[0].key}", _("Tick at least one step."))
            return
        keys = self._in_order(values)
        for field in (self.fields[f"place.{key}"] for key in keys):
            if isinstance(as_number(values[field.name]), str):
                yield Mistake(field.name, field.advice)
        timed = {f"seconds.{key}" for key in keys} & {*values}
        if keys != self._old_steps or self._changed(values, *timed):
            draft.put(["steps"], one_on_each_line([self._entry(key, values) for key in keys]))

    def _in_order(self, values: Values) -> list[str]:
        """The keys of the steps that are ticked."""

        def place_of(key: str) -> tuple[float, float]:
            old, new = float(self.fields[f"place.{key}"].value), as_number(values[f"place.{key}"])
            # A step that is moved to another's place takes it, from either side.
            return (new, new - old) if isinstance(new, int | float) else (old, 0)

        return sorted((it.key for it in self._steps if values[f"step.{it.key}"]), key=place_of)

    def _entry(self, key: str, values: Values) -> object:
        entry, seconds = dict(self._terms.get(key, {"drill": key})), values.get(f"seconds.{key}")
        put(entry, "seconds", as_number(seconds) if seconds else None)
        return inline(entry) if len(entry) > 1 else get(entry, "drill")

    def _items(self, values: Values) -> tuple[str, ...]:
        kept = (values[f"item.{place}"] for place in range(len(self._course.practical)))
        items = (printable(line).strip() for line in [*kept, *values["practical"].split("\n")])
        return tuple(filter(None, items))

    def _labels(self, values: Values) -> dict[str, str]:
        """The old ones by the new. An item that only moves to another box is still itself."""
        had, has = ({*map(item_key, it)} for it in (self._course.practical, self._items(values)))
        return {
            new: old
            for place, old in enumerate(self._course.practical)
            if (new := printable(values[f"item.{place}"]))
            if item_key(new) not in had and item_key(old) not in has
        }

    def _field_for(self, key: str, values: Values) -> str:
        found = re.fullmatch(r"steps\[(\d+)\]\.seconds", key)
        return f"seconds.{self._in_order(values)[int(found[1])]}" if found else key


def course_page(syllabus: Syllabus) -> Page:
    course = syllabus.course
    steps: list[Block] = [Steps([_with_its_time(it.terms) for it in syllabus.topics.values()])]
    if unused := [it.drill.title for it in course.steps if it.drill.key not in syllabus.topics]:
        left_out = _("Left out, as your table has no use for it: {steps}.", steps=listed(unused))
        steps.append(Words(left_out))
    passed = N_("{exam} is passed in class.") if course.supervised else N_("{exam} is passed.")
    needs = [
        _("Every step is done."),
        *(_(passed, exam=exam.title) for exam in course.exams),
        *(_("You have passed them in: {item}.", item=item) for item in course.practical),
        ngettext(
            "{percent}% of their latest {count} answer is right.",
            "{percent}% of their latest {count} answers are right.",
            course.accuracy.answers,
            percent=f"{course.accuracy.gain:g}",
        ),
    ]
    sections = [
        Section(_("Steps"), steps),
        Section(_("A trainee is ready when"), [Steps(needs)]),
        paragraphs(_("How long it lasts"), _how_long(course)),
    ]
    subtitle = sentences(
        ngettext("{count} minute a day.", "{count} minutes a day.", course.minutes_a_day),
        _("House: {house}.", house=syllabus.house.label),
    )
    return Page(course.title, sections, subtitle)


def _with_its_time(step: StepTerms) -> str:
    if step.seconds is None:
        return step.drill.title
    time = _("{seconds} s or less", seconds=f"{step.seconds:g}")
    return f"{step.drill.title} · {time}"


def _how_long(course: Course) -> str:
    valid = _("A certificate has no end.")
    if months := course.valid_months:
        valid = ngettext(
            "A certificate lasts {count} month.", "A certificate lasts {count} months.", months
        )
    lapses = ngettext(
        "After {count} day with no practice, a ready trainee must pass a short check.",
        "After {count} days with no practice, a ready trainee must pass a short check.",
        course.lapse_days,
    )
    return sentences(valid, lapses)


def _entries(course: Course) -> dict[str, Keys]:
    """Each step as its file has it."""
    entries = Draft(course.source.text).get("steps").unwrap()
    return {
        step.drill.key: entry if isinstance(entry, dict) else {"drill": entry}
        for step, entry in zip(course.steps, entries, strict=True)
    }


def _name(course: Course) -> Group:
    hint = _("Shown on every certificate.")
    advice = _("Give the course a title of 1 to 60 characters.")
    fields = [
        Field("title", _("Title"), course.title, hint=hint, advice=advice),
        Field("minutes_a_day", _("Minutes a day"), str(course.minutes_a_day), "number"),
    ]
    return Group(_("The course"), [FieldRow(fields)])


def _practical(course: Course) -> Group:
    kept = [
        Field(f"item.{place}", _("Item {number}", number=place + 1), item)
        for place, item in enumerate(course.practical)
    ]
    new = Field(
        "practical",
        _("New practical items"),
        "",
        "lines",
        hint=_("One on each line, such as Shuffle or Cutting chips. A new item has no marks."),
        advice=_(
            "Write up to {most} different items, of up to {longest} characters.",
            most=MOST_LISTED,
            longest=LONGEST_ITEM,
        ),
    )
    how = _("An item keeps its marks if you change its words. To take it away, empty its box.")
    about = sentences(_("You mark these yourself."), how if kept else "")
    return Group(_("Practical items"), [FieldRow(row) for row in (kept, [new]) if row], about)


def _readiness(course: Course) -> Group:
    terms = course.accuracy
    keep = _("Write a number from 50 up to the percentage that makes a trainee ready.")
    accuracy = [
        Field("accuracy.answers", _("Answers judged"), str(terms.answers), "number"),
        Field("accuracy.gain", _("% right to be ready"), f"{terms.gain:g}", "number"),
        Field("accuracy.keep", _("% right to stay so"), f"{terms.keep:g}", "number", advice=keep),
    ]
    in_class = tick(
        "supervised", _("Exams qualify only when supervised in class"), course.supervised
    )
    return Group(_("What else it takes to be ready"), [FieldRow([in_class]), FieldRow(accuracy)])


def _certificates(course: Course) -> Group:
    months = Field(
        "valid_months",
        _("Months that a certificate is valid"),
        str(course.valid_months or ""),
        if_empty=_("No end"),
        sort="number",
    )
    days = Field(
        "lapse_days",
        _("Days with no practice until ready lapses"),
        str(course.lapse_days),
        if_empty=str(LAPSE_DAYS),
        sort="number",
    )
    about = _("A change here does not touch a certificate that is already issued.")
    return Group(_("How long it lasts"), [FieldRow([months, days])], about)
