"""The home screen: the course, and everything that a trainee does without a command line."""

import os
import re
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

import platformdirs
from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.files import DRILLS, HOUSES, choose_house, read_source
from trainer.practice.course.progress import Course, Progress, Step, paper_to_test_out, step_drill
from trainer.practice.drill import Drill
from trainer.practice.drill_file import house_for, read_drill
from trainer.practice.plan import Plan, seed_for
from trainer.rules.house import House
from trainer.rules.house_file import load_house
from trainer.store.reading import transcript_of
from trainer.store.recording import local_now
from trainer.store.trainees import Trainee, all_trainees, remember
from trainer.ui.pages import Action, Ask, Item, Menu, Page
from trainer.ui.sitting import Sittings, ask_name
from trainer.ui.text import WIDTH, Line, from_ansi, styled
from trainer.words import counted, printable

_BAR = 10


class Home(Menu):
    escape = "quit"

    def __init__(self, db: Database, trainee: Trainee, house: House) -> None:
        super().__init__("", [])
        self._db = db
        self._trainee = trainee
        self._house = house
        self._course = Course(house)
        self._progress: Progress | None = None
        remember(db, trainee)
        self.returned_to()

    def returned_to(self) -> None:
        transcript = transcript_of(self._db, self._trainee, self._house)
        progress = self._course.progress(transcript, local_now().date())
        steps = {step.key: self._step(step) for step in progress.steps}
        due = f"{counted(progress.due, 'skill')} due today" if progress.due else "nothing due today"
        review = self._drill(step_drill("review"), styled(due))
        up_next = steps.get(progress.up_next, review)
        verb = "Carry on" if any(step.started for step in progress.steps) else "Start"
        self.title = f"croupier · {self._trainee.name}"
        self.beside_title = styled("House: ") + styled(self._house.name, "heading")
        self.items = [
            Item(f"{verb}: {up_next.label}", [], up_next.about, up_next.actions),
            *self._shelf(own_exams=True),
            Item("The course" + " · you are ready for an audition" * progress.ready),
            *steps.values(),
            Item("More"),
            review,
            _item("All drills", self._choose_drill, "Pick any drill or exam."),
            _item("Progress report", self._report, "How you are doing, and what to practise."),
            _item("House rules", self._rules, "The drawing rules, pay tables and limits."),
            _item("Hand in my results", self._hand_in, "Save a file for your instructor."),
            _item("Change trainee", self._choose_trainee, "Pick another name, or add one."),
            _item("Change house", self._choose_house, "Pick the table whose rules you learn."),
        ]
        if progress != self._progress:  # so that Enter does the right next thing
            self._progress, self.chosen = progress, 0

    # Drills

    def _step(self, step: Step) -> Item:
        filled = int(step.share * _BAR)
        detail = styled("█" * filled, "right") + styled("░" * (_BAR - filled), "quiet")
        detail += styled(
            f" {'✓' if step.done else ' '} {step.status}", "" if step.started else "quiet"
        )
        item = self._drill(step_drill(step.key), detail, teach=not step.started)
        paper = paper_to_test_out(step.key)
        test_out = (Action("x", "test out", partial(self._start, paper)),) if paper else ()
        return Item(step.title, detail, item.about, item.actions + test_out * (not step.done))

    def _drill(self, drill: Drill, detail: Line, *, teach: bool = False) -> Item:
        has_lesson = bool(drill.lesson or paper_to_test_out(drill.key))
        actions = [Action("enter", "start", partial(self._start, drill, teach and has_lesson))]
        if has_lesson:
            actions.append(Action("l", "lesson", partial(self._start, drill, True)))
        return Item(drill.title, detail, drill.about, tuple(actions))

    def _start(self, drill: Drill, lesson: bool = False) -> None:
        plan = Plan(drill, house_for(drill, None, lambda: self._house), seed_for(drill))
        plan.check()
        Sittings(self.app, self._db).start(
            self._trainee, plan, lesson=lesson, ask_seed=drill.seed == "ask"
        )

    def _shelf(self, *, own_exams: bool = False) -> list[Item]:
        items = []
        for key, path in DRILLS.paths().items():
            if own_exams and DRILLS.is_built_in(path):
                continue
            try:
                drill = read_drill(read_source(path))
            except CroupierError as error:  # one bad file must not lock a trainee out
                explain = partial(self._tell, key, str(error))
                items.append(_item(printable(key), explain, detail="cannot be read"))
                continue
            if drill.is_exam or not own_exams:
                kind = "exam from your instructor" if own_exams else "exam" * drill.is_exam
                items.append(self._drill(drill, styled(kind or key, "quiet")))
        return items

    def _choose_drill(self) -> None:
        self.app.show(Menu("All drills", self._shelf()))

    # The rest

    def _tell(self, title: str, *page: str) -> None:
        self.app.show(Page.of(printable(title), list(page)))

    def _report(self) -> None:
        from trainer.reports.progress.trainee_figures import trainee_report
        from trainer.reports.progress.trainee_page import trainee_page
        from trainer.reports.terminal import page_body, with_ansi

        page = trainee_page(
            trainee_report(self._db, self._trainee, self._house, local_now().date())
        )
        text = with_ansi(page_body(page, WIDTH - 2), WIDTH - 2)
        self.app.show(Page("Progress report", from_ansi(text)))

    def _rules(self) -> None:
        from trainer.reports.house import rules_page
        from trainer.reports.terminal import page_body, with_ansi

        page = rules_page(self._house)
        text = with_ansi(page_body(page, WIDTH - 2), WIDTH - 2)
        self.app.show(Page(f"House rules: {page.title}", from_ansi(text)))

    def _hand_in(self) -> None:
        from trainer.store.backup import write_backup

        def save(typed: str) -> None:
            folder = Path(os.path.expanduser(typed.strip().strip("\"'")))  # noqa: PTH111
            # Path's own methods raise on "~Desktop", and on a very long name.
            if not os.path.isdir(folder):  # noqa: PTH112
                raise CroupierError("There is no such folder. Check it, or plug the stick in.")
            name = re.sub(r"\W+", "-", self._trainee.name).strip("-") or "results"
            stem = f"{name}-{local_now().date()}"
            paths = (folder / f"{stem}{f'-{n}' * (n > 1)}.db" for n in count(1))
            path = next(path for path in paths if not path.exists())
            answers = write_backup(self._db, path, self._trainee)
            self._tell(
                "Hand in my results",
                f"# Saved {counted(answers, 'answer')} in",
                printable(str(path.resolve())),
                "",
                "Give this file to your instructor. It holds nobody's results but yours.",
            )

        desktop = platformdirs.user_desktop_path()
        page = ["# In which folder?", "Press Enter, or type another, such as your USB stick."]
        usual = desktop if desktop.is_dir() else Path.home()
        self.app.show(Ask("Hand in my results", page, save, printable(str(usual))))

    def _choose_trainee(self) -> None:
        def switch(trainee: Trainee) -> None:
            self._trainee, self._progress = trainee, None
            remember(self._db, trainee)
            self.app.back()

        known = {trainee.name: trainee for trainee in [*all_trainees(self._db), self._trainee]}
        items = [_item(name, partial(switch, trainee)) for name, trainee in known.items()]
        items.append(_item("Add a trainee…", lambda: self.app.show(ask_name(self._db, switch))))
        self.app.show(Menu("Who is practising?", items, list(known).index(self._trainee.name)))

    def _choose_house(self) -> None:
        def switch(key: str) -> None:
            house = load_house(key)
            self._house, self._course = house, Course(house)
            choose_house(key)
            self.app.back()

        keys, items = list(HOUSES.paths()), []
        for key in keys:
            try:
                house = load_house(key)
                label, terms = house.name, key
                about = house.in_short
            except CroupierError as error:
                label, terms, about = printable(key), "cannot be read", str(error)
            items.append(_item(label, partial(switch, key), about, terms))
        chosen = keys.index(self._house.key) if self._house.key in keys else 0
        self.app.show(Menu("Which house?", items, chosen))


def _item(label: str, run: Callable[[], None], about: str = "", detail: str = "") -> Item:
    return Item(
        label, styled(detail, "quiet") if detail else [], about, (Action("enter", "choose", run),)
    )
