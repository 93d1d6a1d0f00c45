from typing import get_args

from bs4 import BeautifulSoup

from trainer.reports.html import TEMPLATES, page_html
from trainer.reports.page import Block, Listing, Page, Section, Steps, Verbatim, Words


def test_every_block_keeps_its_text_as_text_and_has_no_style_of_its_own():
    odd = "<i>&amp;"
    listing = Listing("", ["", ""], [[Words(odd), Words(bar=0.25)]])
    blocks = [Words(odd), Steps([odd, "two"]), Verbatim([odd, "  two"]), listing]
    page = BeautifulSoup(page_html(Page("", [Section("", blocks)])), "html.parser")
    assert [page.p.text, page.li.text, page.td.text] == [odd] * 3
    assert page.pre.text == f"{odd}\n  two"
    assert page.rect["width"] == "25%"
    assert page.select("h1, h2, thead, [style]") == []


def test_every_kind_of_block_has_a_macro_to_draw_it():
    macros = TEMPLATES.get_template("progress_blocks.html").module
    assert [kind for kind in get_args(Block) if not hasattr(macros, kind.__name__)] == []
