"""The home menu: the course, and everything else that a trainee does without a command line."""

from collections.abc import Callable
from functools import partial

from trainer.app import sitting
from trainer.app.misses import miss_of
from trainer.app.views import Button, Menu, Misses, Reading, Row
from trainer.app.visit import Visit
from trainer.errors import CroupierError
from trainer.files import DRILLS, read_source
from trainer.practice.course.progress import (
    Course,
    Progress,
    Step,
    paper_to_test_out,
    step_drill,
)
from trainer.practice.drill import Drill
from trainer.practice.drill_file import house_for, read_drill
from trainer.practice.plan import Plan, seed_for
from trainer.rules.house import House
from trainer.store.misses import latest_misses
from trainer.store.reading import transcript_of
from trainer.store.trainees import Trainee
from trainer.words import counted, printable


def row(label: str, run: Callable[[], None], about: str = "", status: str = "") -> Row:
    return Row(label, status, about, (Button("enter", "Open", run),))


class Home(Menu):
    """As a phone shows it. `LaptopHome` adds what needs a computer of one's own."""

    def __init__(self, visit: Visit, trainee: Trainee, house: House) -> None:
        super().__init__("", [])
        self.visit = visit
        self.trainee = trainee
        self.house = house
        self._progress: Progress | None = None
        self.refresh()

    def refresh(self) -> None:
        transcript = transcript_of(self.visit.db, self.trainee, self.house)
        progress = Course(self.house).progress(transcript, self.visit.now().date())
        steps = {step.key: self._step(step) for step in progress.steps}
        due = f"{counted(progress.due, 'skill')} due today" if progress.due else "nothing due today"
        review = self._drill(step_drill("review"), due)
        up_next = steps.get(progress.up_next, review)
        started = any(step.started for step in progress.steps)
        label = f"Carry on: {up_next.label}" if started else f"Start: {up_next.label}"
        self.title = f"croupier · {self.trainee.name}"
        self.aside = f"House: {self.house.name}"
        self.warnings = self.house.warnings
        self.rows = [
            Row(label, about=up_next.about, buttons=up_next.buttons),
            *self._shelf(own_exams=True),
            Row("The course · you are ready for an audition" if progress.ready else "The course"),
            *steps.values(),
            Row("More"),
            review,
            *self._more(),
        ]
        if progress != self._progress:  # so that Enter does the right next thing
            self._progress, self.chosen = progress, 0

    def _more(self) -> list[Row]:
        return [
            row("All drills", self._choose_drill, "Pick any drill or exam."),
            row("Progress report", self._report, "How you are doing, and what to practise."),
            row("My misses", self._misses, "Look again at your latest wrong answers."),
            row("House rules", self._rules, "The drawing rules, pay tables and limits."),
            row("Words of the table", self._glossary, "What each word means."),
        ]

    # Drills

    def _step(self, step: Step) -> Row:
        drill = self._drill(step_drill(step.key), teach=not step.started)
        buttons = list(drill.buttons)
        if (paper := paper_to_test_out(step.key)) and not step.done:
            buttons.append(Button("x", "Test out", partial(self._start, paper)))
        return Row(step.title, step.status, drill.about, tuple(buttons), step.share)

    def _drill(self, drill: Drill, status: str = "", *, teach: bool = False) -> Row:
        from trainer.app.lessons import has_lesson

        taught = has_lesson(drill)
        buttons = [Button("enter", "Start", partial(self._start, drill, teach and taught))]
        if taught:
            buttons.append(Button("l", "Lesson", partial(self._start, drill, True)))
        return Row(drill.title, status, drill.about, tuple(buttons))

    def _start(self, drill: Drill, lesson: bool = False) -> None:
        plan = Plan(drill, house_for(drill, None, lambda: self.house), seed_for(drill))
        plan.check()
        sitting.start(self.visit, self.trainee, plan, lesson=lesson, ask_seed=drill.seed == "ask")

    def _shelf(self, *, own_exams: bool = False) -> list[Row]:
        rows = []
        for key, path in DRILLS.paths().items():
            if own_exams and DRILLS.is_built_in(path):
                continue
            try:
                drill = read_drill(read_source(path))
            except CroupierError as error:  # one bad file must not lock a trainee out
                explain = partial(self.visit.tell, printable(key), *str(error).split("\n"))
                rows.append(row(printable(key), explain, status="cannot be read"))
                continue
            if drill.is_exam:
                rows.append(
                    self._drill(drill, "exam from your instructor" if own_exams else "exam")
                )
            elif not own_exams:
                rows.append(self._drill(drill))
        return rows

    def _choose_drill(self) -> None:
        self.visit.show(Menu("All drills", self._shelf()))

    # Pages. Each is imported late, so that the home screen opens sooner.

    def _report(self) -> None:
        from trainer.reports.progress.trainee_figures import trainee_report
        from trainer.reports.progress.trainee_page import trainee_page

        report = trainee_report(self.visit.db, self.trainee, self.house, self.visit.now().date())
        self.visit.show(Reading(trainee_page(report)))

    def _misses(self) -> None:
        if found := latest_misses(self.visit.db, self.trainee):
            self.visit.show(Misses([miss_of(answer, house) for answer, house in found]))
        else:
            self.visit.tell("My misses", "You have no wrong answer in your latest sessions.")

    def _rules(self) -> None:
        from trainer.reports.house import rules_page

        self.visit.show(Reading(rules_page(self.house)))

    def _glossary(self) -> None:
        from trainer.app.lessons.glossary import glossary

        self.visit.show(Reading(glossary()))
