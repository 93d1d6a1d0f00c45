"""A small school, run through its commands."""

import json
from itertools import count

from tests.trainees import always_right, sit_logged
from trainer.app.desk import Desk
from trainer.app.desk.exams import give_resit, open_exam
from trainer.app.school import course_of, open_school
from trainer.files import HOUSES
from trainer.folders import user_folder
from trainer.practice.course.syllabus import Syllabus
from trainer.practice.drill_file import load_drill
from trainer.practice.plan import Plan
from trainer.rules import load_house
from trainer.store.openings import close_opening
from trainer.store.trainees import trainee_named
from trainer.store.versions import plan_of

FILES = {
    "riverside": HOUSES.find("standard").text.replace('"Standard"', '"Riverside"'),
    "final": """title = "Final"
count = 8
attempts = 2
skills = { total = 1, "payout.main.banker" = 1 }
pass = { total.accuracy = 80, payout.accuracy = 80 }
""",
    "spring": """title = "Spring"
house = "riverside"
steps = [{ drill = "totals", test_out = 35 }, { drill = "commission", test_out = 8 }]
exams = ["final"]
practical = ["Shufle"]
accuracy = { answers = 50, gain = 60 }
""",
}


def failing(question):
    return "?", 1.5


class School:
    """Its files lie in `folder`, as on an instructor's memory stick."""

    def __init__(self, croupier, clock, folder):
        self.croupier, self.clock, self.folder = croupier, clock, folder
        self.seeds = count(1000)

    def run(self, *arguments, status=0):
        result = self.croupier(*arguments)
        assert result.exit_code == status, result.output
        return result.output

    def begin(self):
        self.folder.mkdir(exist_ok=True)
        for key, text in FILES.items():
            (self.folder / f"{key}.toml").write_text(text, encoding="utf-8")
        self.run("use", self.folder)

    def edit(self, key, old, new):
        """Edit a file and use it. Gives what the command said."""
        path = self.folder / f"{key}.toml"
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")
        return self.run("use", path)

    def set(self, line):
        """Add a line to the course."""
        return self.edit("spring", "steps =", f"{line}\nsteps =")

    def open(self, path=None):
        return open_school(path or user_folder() / "croupier.db")

    def sit(self, name, drill="final", answering=always_right, path=None, **options):
        """Alone, at their own table. `drill` may be a function of their syllabus."""
        with self.open(path) as db:
            db.execute("PRAGMA synchronous = OFF")
            course = course_of(db, trainee_named(db, name).group)
            house = course.house or load_house(HOUSES.chosen())
            drills = drill(Syllabus(course, house)) if callable(drill) else [load_drill(drill)]
            for each in drills:
                plan = Plan(each, house, next(self.seeds), **options)
                sit_logged(db, name, plan, answering, self.clock)

    def learn(self, name, path=None):
        self.sit(name, lambda it: [t.paper_to_test_out for t in it.topics.values()], path=path)

    def qualify(self, name):
        self.learn(name)
        self.sit(name)
        self.run("mark", name, self.of(name)["practical"][0]["item"], "pass")

    def sit_in_class(self, name, answering=always_right, *, as_a_resit=False, path=None):
        with self.open(path) as db:
            trainee = trainee_named(db, name)
            desk = Desk(db, trainee.group, self.clock)
            [exam] = desk.course.exams
            opening = (
                give_resit(desk, trainee, exam) if as_a_resit else open_exam(desk, exam, [trainee])
            )
            sit_logged(db, name, plan_of(db, opening.paper, opening.id), answering, self.clock)
            close_opening(db, opening, self.clock())

    def report(self, *options):
        return json.loads(self.croupier("report", "--json", *options).stdout)["trainees"]

    def of(self, name, *options):
        [trainee] = self.report(name, *options)
        return trainee

    def to_do(self, name, *options):
        return [step["drill"] for step in self.of(name, *options)["steps"] if not step["done"]]

    def certificate(self, name, *options, status=0):
        """Its page."""
        page = self.folder / "certificate.html"
        page.unlink(missing_ok=True)
        self.run("certificate", name, "--html", page, *options, status=status)
        return page.read_text(encoding="utf-8") if page.exists() else None
