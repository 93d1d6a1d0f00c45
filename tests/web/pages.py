"""Pages in Chromium that go from test to test, as a new one costs more than most tests do."""

from collections import defaultdict


class Pages:
    def __init__(self, browser):
        self._browser = browser
        self._spare = defaultdict(list)  # by what cannot be changed later
        self._lent = []
        self._errors = []

    def lend(self, viewport, *, is_mobile=False, has_touch=False):
        spare = self._spare[is_mobile, has_touch]
        page = spare.pop() if spare else self._new(is_mobile=is_mobile, has_touch=has_touch)
        page.set_viewport_size(viewport)
        self._lent.append((spare, page))
        return page

    def take_back(self):
        """Undoes what a test may have done to them. Gives the errors that they met."""
        while self._lent:
            spare, page = self._lent.pop()
            page.goto("about:blank")
            page.unroute_all()
            page.emulate_media(media="null")
            for tab in page.context.pages[1:]:
                tab.close()
            page.context.set_offline(False)
            page.context.clear_cookies()
            spare.append(page)
        errors, self._errors = self._errors, []
        return errors

    def _new(self, **device):
        context = self._browser.new_context(**device)
        context.set_default_timeout(15_000)
        page = context.new_page()
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        page.on("console", self._note)
        return page

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self._errors.append(message.text)
