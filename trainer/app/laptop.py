"""The home menu on a computer of one's own: it can hand in, and change trainee and house."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from trainer.app import sitting
from trainer.app.home import Home, row
from trainer.app.languages import choose, language_of, note
from trainer.app.views import Ask, Button, Menu, Reading, Row
from trainer.app.visit import Visit
from trainer.catalogs import languages
from trainer.errors import CroupierError
from trainer.files import HOUSES, names_from
from trainer.language import _, language, listed, ngettext, switch_to
from trainer.reports.page import short_page
from trainer.rules.house import House
from trainer.rules.house_file import load_house
from trainer.store.class_list import class_list
from trainer.store.facts import NO_GROUP, Placed
from trainer.store.school import Trainee, school_of
from trainer.store.trainees import all_trainees, decide, remember, saved
from trainer.words import printable

if TYPE_CHECKING:
    from trainer.app.class_files import Opened


class LaptopHome(Home):
    def __init__(self, visit: Visit, trainee: Trainee, house: House) -> None:
        trainee = saved(visit.db, trainee, visit.now())
        remember(visit.db, trainee)
        super().__init__(visit, trainee, house)

    def _more(self) -> list[Row]:
        theirs = _("Your class's table and exams.")
        on_phones = _("For instructors: trainees use phones.")
        return [
            *super()._more(),
            row(_("Open my instructor's files"), self._ask_for_files, theirs),
            row(_("Open my progress"), self._ask_for_progress, _("A file from class or a phone.")),
            row(_("Hand in my results"), self._ask_where, _("Save a file for your instructor.")),
            row(_("Change trainee"), self._choose_trainee, _("Pick another name, or add one.")),
            row(_("Change house"), self._choose_house, _("Pick the table whose rules you learn.")),
            row(_("Language"), self._choose_language, " · ".join(languages().values())),
            row(_("Run a class"), self._offer_classroom, on_phones),
        ]

    def _offer_classroom(self) -> None:
        page = short_page(
            _("Run a class"),
            _(
                "Your desk opens in a browser. Trainees scan a code there, and practise on their "
                "phones. Their answers are saved on this computer."
            ),
            _("This screen closes. Keep its window open while the class runs."),
        )
        self.visit.show(Reading(page, (Button("enter", _("Start"), self._leave_for_classroom),)))

    def _leave_for_classroom(self) -> None:
        self.visit.wants_classroom = True
        self.visit.views.clear()

    def _ask_for_files(self) -> None:
        says = (_("Where are they? Type your USB stick, such as E:, or drag their folder here."),)
        title = _("Open my instructor's files")
        self.visit.show(Ask(title, says, _("Folder"), self._read_files, self._use_files))

    def _read_files(self, typed: str) -> "Opened":
        from trainer.app.class_files import open_class_files

        return open_class_files(read_path(typed), lambda: self.house)

    def _use_files(self, opened: "Opened") -> None:
        self.house = load_house(opened.in_use.house.key) if opened.in_use.house else self.house
        last = _("Any exams are on your home screen. You can take the stick out.")
        follow_class_files(self.visit, self.trainee, opened, self.house, self._switch_trainee, last)

    def _ask_for_progress(self) -> None:
        says = (_("Where is the file? Drag it here, or type its path."),)
        self.visit.show(Ask(_("Open my progress"), says, _("File"), read_path, self._open_progress))

    def _open_progress(self, path: Path) -> None:
        from trainer.app.own_progress import open_progress

        db = self.visit.db
        alone = all_trainees(db) == [self.trainee] and not db["phones"].count  # so it is no desk
        open_progress(self.visit, self.trainee, path, self._switch_trainee, is_their_own=alone)

    def _ask_where(self) -> None:
        desktop = platformdirs.user_desktop_path()
        says = (_("In which folder? Press Enter, or type another, such as your USB stick."),)
        usual = printable(str(desktop if desktop.is_dir() else Path.home()))
        title = _("Hand in my results")
        self.visit.show(Ask(title, says, _("Folder"), read_folder, self._hand_in, usual))

    def _hand_in(self, folder: Path) -> None:
        from trainer.app.own_progress import file_stem
        from trainer.store.backup import write_backup

        stem = file_stem(self.trainee, self.visit.now())
        paths = (folder / f"{name}.db" for name in names_from(stem))
        path = next(path for path in paths if not path.exists())
        written = ngettext(
            "Saved {count} answer in {file}",
            "Saved {count} answers in {file}",
            write_backup(self.visit.db, path, self.trainee),
            file=printable(str(path.resolve())),
        )
        advice = _("Give this file to your instructor. It holds only your own results.")
        self.visit.tell(_("Hand in my results"), written, advice)

    def _choose_trainee(self) -> None:
        visit, school = self.visit, school_of(self.visit.db)
        known = [*school.trainees, *(it for it in class_list() if it.id not in school.by_id)]
        rows = [_row_of(self.visit, each, self._switch_trainee) for each in known]
        add = partial(sitting.with_trainee, visit, None, self._switch_trainee)
        rows.append(row(_("Add a trainee…"), partial(visit.instead, add)))
        visit.show(Menu(_("Who is practising?"), rows, known.index(school.by_id[self.trainee.id])))

    def _switch_trainee(self, trainee: Trainee) -> None:
        self.trainee, self.chosen = saved(self.visit.db, trainee, self.visit.now()), 0
        remember(self.visit.db, self.trainee)
        switch_to(language_of(self.visit.db, self.trainee) or language())

    def _choose_language(self) -> None:
        def switch(code: str) -> Callable[[], None]:
            visit = self.visit
            return partial(visit.instead, partial(choose, visit.db, self.trainee, code, visit.now))

        rows = [row(name, switch(code)) for code, name in languages().items()]
        menu = Menu(_("Language"), rows, list(languages()).index(language()))
        menu.warnings = (note(),)
        self.visit.show(menu)

    def _choose_house(self) -> None:
        self.visit.show(house_menu(self.visit, self.house, self._switch_house))

    def _switch_house(self, key: str) -> None:
        self.house = load_house(key)
        HOUSES.choose(key)


def follow_class_files(
    visit: Visit,
    trainee: Trainee,
    opened: "Opened",
    house: House,
    become: Callable[[Trainee], None],
    last_words: str,
) -> None:
    """Say what was opened, and find the trainee on the class's list."""
    from trainer.app.class_files import is_on, join_listed, join_the_class_list

    db, course = visit.db, opened.in_use.course
    if course and trainee.group:  # here, only an upgrade or a file of progress makes a group
        decide(db, visit.now(), Placed(trainee.id, NO_GROUP))
    join_the_class_list(db, visit.now())
    become(trainee := school_of(db).by_id[trainee.id])

    def be(on_the_list: Trainee) -> None:
        become(join_listed(db, trainee, on_the_list, visit.now()))

    if class_list() and not is_on(class_list(), trainee):
        rows = [row(_("I am not on this list"), visit.back)]
        rows += [_row_of(visit, each, be) for each in class_list()]
        visit.show(Menu(_("{name}, which of these are you?", name=trainee.name), rows))
    lines = [
        _("Opened {place}.", place=printable(str(opened.place))),
        _("Your table is {house}.", house=house.label),
    ]
    if course:
        lines.append(_("Your course is {course}.", course=course.title))
    if opened.kept:
        lines.append(_("You have a newer {files}, which stays.", files=listed(opened.kept)))
    visit.tell(_("Open my instructor's files"), *lines, last_words)


def _row_of(visit: Visit, trainee: Trainee, then: Callable[[Trainee], None]) -> Row:
    choose = partial(visit.instead, partial(then, trainee))
    return row(trainee.name, choose, "", trainee.staff_number)


def house_menu(visit: Visit, in_use: House, switch_to: Callable[[str], None]) -> Menu:
    keys, rows = list(HOUSES.paths()), []
    for key in keys:
        switch = partial(visit.instead, partial(switch_to, key))
        try:
            house = load_house(key)
            rows.append(row(house.label, switch, house.in_short, key))
        except CroupierError as error:
            rows.append(row(printable(key), switch, printable(str(error)), _("cannot be read")))
    return Menu(_("Which house?"), rows, keys.index(in_use.key) if in_use.key in keys else 0)


def read_path(typed: str) -> Path:
    """As it is typed, pasted, or dragged onto a terminal."""
    # Path's own methods raise on "~Desktop", and on a very long name.
    path = os.path.expanduser(typed.strip().strip("\"'"))  # noqa: PTH111
    if os.name != "nt" and not os.path.exists(path):  # noqa: PTH110
        return Path(re.sub(r"\\(.)", r"\1", path))  # macOS puts a backslash before a space
    return Path(f"{path}/" if path.endswith(":") else path)  # "E:" alone is not its top folder


def read_folder(typed: str) -> Path:
    folder = read_path(typed)
    if not os.path.isdir(folder):  # noqa: PTH112
        raise CroupierError(_("There is no such folder. Check it, or plug the stick in."))
    return folder
