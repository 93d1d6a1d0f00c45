"""Whole school years in a seeded order, against a model that knows only facts and terms."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from random import Random

import pytest

from tests.school import School
from trainer.app.standing import overview
from trainer.store.school import school_of

EVENTS_IN_A_YEAR = 22


@dataclass
class Person:
    id: str
    laptop: Path
    learnt: set = field(default_factory=set)  # the rates at which the school knows that they have
    passed: set = field(default_factory=set)
    on_the_laptop: set = field(default_factory=set)  # the rates at which they have passed there
    learnt_there: set = field(default_factory=set)
    marked: bool = False

    def verdict(self, rate):
        steps, exam = rate in self.learnt, rate in self.passed
        return steps, exam, steps and exam and self.marked


class Years:
    """Each event is a method. Those that leave the model alone must change no verdict."""

    def __init__(self, school, random, monkeypatch, folder):
        self.school, self.random = school, random
        self.monkeypatch, self.folder = monkeypatch, folder
        self.numbers = count()
        self.rate, self.table, self.item, self.length = "5%", "Riverside", "Shufle", 8
        self.people, self.backups = [], []
        self.archived = {}  # verdicts, by id

    def new_path(self):
        return self.folder / f"file-{next(self.numbers)}"

    def begin_an_intake(self, group):
        self.school.run("groups", "add", group)
        self.people = []
        for number in range(2):
            name, laptop = f"{group} {number}", self.new_path()
            self.school.learn(name, laptop)
            self.school.run("merge", laptop)
            self.school.run("trainees", "move", name, "--group", group)
            self.people.append(Person(self.school.of(name)["id"], laptop, {self.rate}))

    def archive(self, group):
        self.school.run("groups", "archive", group)
        self.archived |= {each.id: each.verdict(self.rate) for each in self.people}

    def check(self):
        expected = {each.id: each.verdict(self.rate) for each in self.people} | self.archived
        with self.school.open() as db:
            today, found = self.school.clock().date(), {}
            for trainee in school_of(db).trainees:
                progress = overview(db, trainee, today).progress
                steps = all(step.done for step in progress.steps)
                found[trainee.id] = steps, bool(progress.exams[0].passed_in), progress.ready
        assert found == expected
        return any(ready for *_, ready in found.values())

    # Facts and terms

    def learn(self, who):
        self.school.learn(who.id)
        who.learnt.add(self.rate)

    def pass_in_class(self, who):
        self.school.sit_in_class(who.id)
        who.passed.add(self.rate)

    def pass_on_the_laptop(self, who):
        self.school.sit(who.id, path=who.laptop)
        who.on_the_laptop.add(self.rate)

    def learn_on_the_laptop(self, who):
        self.school.learn(who.id, who.laptop)
        who.learnt_there.add(self.rate)

    def hand_in(self, who):
        self.school.run("mark", who.id, self.item, "pass", "--db", who.laptop)
        self.school.run("merge", who.laptop)
        who.passed |= who.on_the_laptop
        who.learnt |= who.learnt_there

    def mark(self, who):
        who.marked = self.random.random() < 0.8
        self.school.run("mark", who.id, self.item, "pass" if who.marked else "fail")

    def change_the_rate(self, who):
        old, self.rate = self.rate, "4%" if self.rate == "5%" else "5%"
        self.school.edit("riverside", f'"{old}"', f'"{self.rate}"')

    # Labels, clocks and copies

    def rename(self, who):
        where = self.random.choice([[], ["--db", who.laptop]])
        self.school.run("trainees", "rename", who.id, f"Name {next(self.numbers)}", *where)

    def rename_the_table(self, who):
        old, self.table = self.table, f"Table {next(self.numbers)}"
        self.school.edit("riverside", old, self.table)

    def respell_the_item(self, who):
        old, self.item = self.item, "Shuffle" if self.item == "Shufle" else "Shufle"
        self.school.edit("spring", old, self.item)

    def lengthen_a_short_test(self, who):
        self.length += 1
        self.school.edit("spring", f"= {self.length - 1} }}]", f"= {self.length} }}]")

    def drill_under_a_wrong_clock(self, who):
        clock, now = self.school.clock, self.school.clock()
        clock.time = datetime(self.random.choice([2019, 2031]), 1, 1, tzinfo=UTC)
        self.school.sit(who.id, "totals", path=self.random.choice([None, who.laptop]), count=1)
        clock.time = now

    def restore_an_old_backup(self, who):
        if self.backups:
            self.school.run("restore", self.random.choice(self.backups))

    def remove_and_bring_back(self, who):
        self.backups.append(whole := self.new_path())
        self.school.run("backup", whole)
        self.school.run("trainees", "remove", who.id, "--yes")
        self.school.run("merge", who.laptop)
        assert who.id not in [each["id"] for each in self.school.report()]
        self.backups.append(self.new_path())
        self.school.run("backup", self.backups[-1])
        self.school.run("restore", whole, "--bring-back", who.id)

    def move_to_a_new_computer(self, who):
        before = self.school.report()
        self.backups.append(self.new_path())
        self.school.run("backup", self.backups[-1])
        self.monkeypatch.setenv("CROUPIER_HOME", str(self.new_path()))
        if self.random.random() < 0.5:
            self.school.run("merge", self.backups[-1])  # by mistake
        for backup in self.random.sample(self.backups[-2:], len(self.backups[-2:])):
            self.school.run("restore", backup)
        assert self.school.report() == before


EVENTS = [
    *(Years.learn, Years.pass_in_class, Years.pass_on_the_laptop, Years.hand_in, Years.mark),
    *(Years.change_the_rate, Years.rename, Years.rename_the_table, Years.respell_the_item),
    *(Years.drill_under_a_wrong_clock, Years.restore_an_old_backup, Years.move_to_a_new_computer),
    *(Years.learn_on_the_laptop, Years.lengthen_a_short_test, Years.remove_and_bring_back),
]


@pytest.mark.parametrize("seed", [1])
def test_no_verdict_changes_unless_a_fact_or_a_term_did(
    croupier, clock, monkeypatch, tmp_path, seed
):
    school, random = School(croupier, clock, tmp_path / "stick"), Random(seed)
    school.begin()
    school.edit("final", "attempts = 2\n", "")
    school.set("lapse_days = 36500")
    years, someone_was_ready = Years(school, random, monkeypatch, tmp_path), False
    for group in ("First", "Second"):
        years.begin_an_intake(group)
        events = [*EVENTS, *random.choices(EVENTS[:5], k=EVENTS_IN_A_YEAR - len(EVENTS))]
        for event in random.sample(events, len(events)):
            clock.advance(days=365 // EVENTS_IN_A_YEAR)
            event(years, random.choice(years.people))
            someone_was_ready |= years.check()
        years.archive(group)
    years.move_to_a_new_computer(None)
    assert years.check() or someone_was_ready
