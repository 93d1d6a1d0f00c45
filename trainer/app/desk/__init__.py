"""What an instructor can do without a command line."""

from collections.abc import Callable
from datetime import date, datetime

from msgspec import Struct
from sqlite_utils import Database

from trainer.app.groups import check_open
from trainer.app.school import course_of
from trainer.app.shelves import class_house
from trainer.files import HOUSES, Source
from trainer.practice.course.course_file import Course
from trainer.rules.house import House
from trainer.store.facts import NO_GROUP, Fact
from trainer.store.recording import local_now
from trainer.store.school import Group, School, Trainee, school_of
from trainer.store.trainees import decide


class Desk(Struct, frozen=True):
    """The school, with one group in front of the instructor."""

    db: Database
    group: str = NO_GROUP
    now: Callable[[], datetime] = local_now

    @property
    def school(self) -> School:
        return school_of(self.db)

    @property
    def members(self) -> list[Trainee]:
        return self.school.members(self.group)

    @property
    def course(self) -> Course:
        return course_of(self.db, self.group)

    @property
    def table(self) -> House:
        return (self.course.house if self.group else None) or class_house()

    @property
    def table_file(self) -> Source:
        return self.course.house_source or HOUSES.find(self.table.key)

    @property
    def today(self) -> date:
        return self.now().date()

    @property
    def others(self) -> list["Desk"]:
        groups = open_groups(self.school)
        return [Desk(self.db, it.id, self.now) for it in groups if it.id != self.group]

    def check_open(self) -> None:
        check_open(self.school.groups[self.group])

    def decide(self, *facts: Fact) -> None:
        decide(self.db, self.now(), *facts)

    def requires(self, exam: str) -> bool:
        return any(it.key == exam for it in self.course.exams)

    def must_leave_the_file_of(self, exam: str) -> bool:
        """A group has its own copy of its exams, but those in no group follow the files."""
        return any(not it.group and it.requires(exam) for it in self.others)


def open_groups(school: School) -> list[Group]:
    """Oldest first. Those in no group are one, if there are any."""
    ungrouped = [school.groups[NO_GROUP]] if school.members(NO_GROUP) else []
    return [*ungrouped, *(group for group in school.named_groups if not group.archived)]
