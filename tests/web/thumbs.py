"""A trainee in Chromium, who only taps what is on the screen."""

import re

from trainer.practice.forms.chips import Chips
from trainer.practice.forms.form import Seats
from trainer.practice.forms.picks import Picks
from trainer.practice.kinds.action import Actions


def token(page):
    return page.evaluate("document.querySelector('.screen').dataset.token")


def wait_for_another(page, old):
    page.evaluate(
        """old => new Promise((resolve, reject) => {
            const main = document.querySelector("main");
            const look = () => main.firstElementChild.dataset.token !== old && resolve();
            new MutationObserver(look).observe(main, { childList: true });
            setTimeout(() => reject(new Error("the screen did not change")), 15000);
            look();
        })""",
        old,
    )


def tap(page, *selectors):
    """Without waiting out the guard against double taps, which has a test of its own."""
    page.evaluate(
        """selectors => selectors.forEach(selector => {
            const button = document.querySelector(selector);
            document.querySelector(".screen").classList.remove("shut");
            const { x, y, width, height } = button.getBoundingClientRect();
            const under = document.elementFromPoint(x + width / 2, y + height / 2);
            if (!button.contains(under)) throw new Error(`${selector} is out of reach`);
            button.click();
        })""",
        list(selectors),
    )


def choose(page, label):
    """Press the button of a menu or a page that has these words, and wait for what follows."""
    old = token(page)
    page.get_by_role("button", name=re.compile(rf"^(\d+% done )?{label}")).first.dispatch_event(
        "click"
    )
    wait_for_another(page, old)


def taps_for(form, answer):
    """The selector of each button, and whether OK must follow outside an exam."""
    keys = form.keys_for(answer)
    if keys in form.keys:
        return [f"[data-word='{keys}']"], False
    if isinstance(form, Actions) and form.moves[answer].seat:  # the stack, then what to do with it
        return [f"[data-moves~='{keys}']", f".shown [data-key='{keys[0]}']"], False
    if isinstance(form, Picks):
        return [f".shown [data-key='{option.key}']" for option in form.follow(keys)[0]], False
    if isinstance(form, Seats):
        return [f".pad [data-seat='{seat}']" for seat in answer.split()], not form.one
    if isinstance(form, Chips):
        keys = "".join(form.faces[chip].key * count for chip, count in form.stack(answer))
    return [f"[data-key='{key}']" for key in keys], True


def give(page, form, answer, *, confirm=False, wait=True):
    old = token(page)
    taps, needs_ok = taps_for(form, answer)
    if confirm or needs_ok:
        taps.append(".ok")
    tap(page, *taps)
    if wait:
        wait_for_another(page, old)


def smallest_on_the_felt(page):
    """The size of its smallest words, in pixels."""
    return page.evaluate(
        """() => Math.min(...[...document.querySelectorAll(".felt :not(svg, svg *)")]
            .filter(each => each.innerText.trim() && each.getClientRects().length)
            .map(each => parseFloat(getComputedStyle(each).fontSize)))"""
    )


def cut_off(page):
    """What a trainee would have to scroll to, or could not read whole."""
    return page.evaluate(
        """() => [...document.querySelectorAll(
            "body, .question, .felt, .thumb, .explanation, .box, .spot, .pad button"
        )].filter(each => each.scrollWidth > each.clientWidth + 1
            || each.scrollHeight > each.clientHeight + 1).map(each => each.className)"""
    )
