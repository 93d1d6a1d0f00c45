"""One person's way through the product: a stack of views, of which the top one is on show."""

from collections.abc import Callable
from datetime import datetime

from sqlite_utils import Database

from trainer.app.answering import Answering
from trainer.app.school import Judge
from trainer.app.views import Ask, Button, Menu, Misses, Reading
from trainer.errors import CroupierError
from trainer.language import _
from trainer.practice.plan import NothingDueError
from trainer.practice.session import Session
from trainer.reports.page import short_page
from trainer.store.recording import local_now

View = Reading | Menu | Ask | Misses | Answering


class Visit:
    shows_seeds = True  # whoever has an exam's seed can print its answers

    def __init__(self, db: Database, now: Callable[[], datetime] = local_now) -> None:
        self.db = db
        self.now = now
        self.judge = Judge(db, now)
        self.views: list[View] = []  # when none is left, the visit is over
        self.sessions: list[Session] = []  # those that began
        self.wants_classroom = False  # it is over so that the classroom can start

    @property
    def view(self) -> View:
        return self.views[-1]

    @property
    def at_home(self) -> bool:
        """Whether it began at a menu, and not with one drill."""
        return bool(self.views) and isinstance(self.views[0], Menu)

    # For a front end

    def press(self, key: str) -> bool:
        """Press a button of the page, or of the menu's chosen row. False if none has this key."""
        buttons = self.view.buttons if isinstance(self.view, Reading | Menu) else ()
        for button in buttons:
            if button.key == key:
                self._do(button.run)
                return True
        return False

    def submit(self, ask: Ask, typed: str) -> None:
        try:
            if not typed.strip():
                raise CroupierError(_("Type it first."))
            value = ask.read(typed)
        except CroupierError as error:
            ask.refusal = str(error)
        else:
            self.instead(lambda: ask.then(value))

    def back(self) -> None:
        self.instead(lambda: None)

    def end(self) -> None:
        """For whatever reason. A session under way is left as stopped."""
        for view in self.views:
            if isinstance(view, Answering):
                view.session.stop()

    # For the views

    def about_to_begin(self, session: Session) -> None:
        """A front end may still refuse it, or note it to find its way back after being killed."""

    def show(self, view: View) -> None:
        self.views.append(view)

    def tell(self, title: str, *paragraphs: str) -> None:
        self.show(Reading(short_page(title, *paragraphs)))

    def instead(self, action: Callable[[], None]) -> None:
        """Close the view on show, and do something that may open another in its place."""
        self.views.pop()
        self._do(action)
        if self.views and isinstance(self.view, Menu):
            self.view.refresh()

    def onward(self, label: str, action: Callable[[], None]) -> Button:
        """The main button of a page that gives way to what follows."""
        return Button("enter", label, lambda: self.instead(action))

    def _do(self, action: Callable[[], None]) -> None:
        try:
            action()
        except NothingDueError as nothing:
            # Translators: a drill of what is due to be practised again.
            self.tell(_("Review"), str(nothing))
        except CroupierError as error:
            if not self.at_home:  # a single drill ends here, with the command's own exit status
                raise
            self.tell(_("That cannot be done"), *str(error).split("\n"))
