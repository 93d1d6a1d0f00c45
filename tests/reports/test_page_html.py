from bs4 import BeautifulSoup

from trainer.reports.html import page_html
from trainer.reports.page import Listing, Page, Section, Steps, Verbatim, Words


def test_every_block_keeps_its_text_as_text_and_has_no_style_of_its_own():
    odd = "<i>&amp;"
    listing = Listing("", ["", ""], [[Words(odd), Words(bar=0.25)]])
    blocks = [Words(odd), Steps([odd, "two"]), Verbatim([odd, "  two"]), listing]
    page = BeautifulSoup(page_html(Page("", [Section("", blocks)])), "html.parser")
    assert [page.p.text, page.li.text, page.td.text] == [odd] * 3
    assert page.pre.text == f"{odd}\n  two"
    assert page.rect["width"] == "25%"
    assert page.select("h1, h2, thead, [style]") == []
