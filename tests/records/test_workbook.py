import datetime
import io
import re
import shutil
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

HEADER = ["Player", "Banker", "Bet", "Stake", "Paid"]


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def two_nights():
    book = Workbook()
    book.active.title = "Notes"
    book.active.append(["Checked by", "Mei"])
    friday = book.create_sheet("Friday")
    for row, cells in enumerate(
        [
            HEADER,
            ["K 7", "K 9", "Banker", 7, 7 * 0.95],
            ["K 7", "K 9", "Banker", 1000, 1000],
            [datetime.date(2026, 4, 9), "K 9"],
        ],
        3,
    ):
        for column, value in enumerate(cells, 2):
            friday.cell(row, column, value)
    saturday = book.create_sheet("Saturday")
    saturday.append(["P1", "P2", "P3", "B1", "B2", "B3"])
    saturday.append([13, 6, None, 10, 5, None])
    book.create_sheet("Empty")
    return saved(book)


def test_every_sheet_is_checked_and_findings_name_their_sheet_and_row(verify):
    found = verify(two_nights())
    assert found["codes"] == [(5, "wrong-pay"), (2, "banker-should-draw")]
    assert [fault["sheet"] for fault in found["faults"]] == ["Friday", "Saturday"]
    assert "is a date" in found["refused"][6]
    assert [(note["sheet"], note["line"]) for note in found["not_checked"]] == [("Notes", None)]


def test_one_sheet_can_be_chosen(verify):
    assert verify(two_nights(), "--sheet", "saturday")["coups"] == 1
    assert '"Friday", "Saturday"' in verify(two_nights(), "--sheet", "Sunday")


def test_a_damaged_workbook_is_refused(verify):
    assert "damaged" in verify(two_nights()[:-200])


@pytest.mark.parametrize("cell", ["XFD1048576", "CA1048576"])
def test_a_stray_cell_far_from_the_rest_is_named_as_the_cause(verify, cell):
    book = Workbook()
    book.active.append(HEADER)
    book.active[cell] = "x"
    assert "far from the table" in verify(saved(book))


def typed_night():
    book = Workbook()
    sheet = book.active
    sheet.append([])
    for row in [
        ["Hand", "Player", "Banker", "Bet", "Stake", "Net"],
        [1, "K 7", "K 9", "Banker", 20, 14],
        [None, None, None, "Tie", 5, None],
        [2, "K 7", "K 9", "Banker", 20, "#DIV/0!"],
        [None, None, None, "Tie", 5, 40],
    ]:
        sheet.append([None, *row])
    for cells in ("B3:B4", "C3:C4", "D3:D4", "G3:G4", "B5:B6", "C5:C6", "D5:D6"):
        sheet.merge_cells(cells)
    return saved(book)


def test_merged_cells_hold_for_each_of_their_rows_and_an_error_cell_is_listed(verify):
    found = verify(typed_night())
    assert (found["coups"], found["codes"], found["not_checked"]) == (2, [(6, "wrong-pay")], [])
    assert "#DIV/0!" in found["refused"][5]


@pytest.mark.parametrize("program", ["no-such-program", shutil.which("false"), None])
def test_a_good_workbook_is_read_where_the_helper_cannot_start(verify, monkeypatch, program):
    monkeypatch.setattr(sys, "executable", program)
    assert verify(typed_night())["coups"] == 2


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_a_frozen_program_is_its_own_helper(verify, monkeypatch, tmp_path):
    program, answer = tmp_path / "croupier", tmp_path / "answer"
    program.write_text(f'#!/bin/sh\n"{sys.executable}" -m trainer "$@" | tee "{answer}"\n')
    program.chmod(0o755)
    monkeypatch.chdir(Path(__file__).parents[2])
    monkeypatch.setattr(sys, "executable", str(program))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert verify(typed_night())["coups"] == 2
    assert "K 9" in answer.read_text()


def book_of(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_left_out_and_named(verify, state):
    book = book_of(HEADER, ["K 7", "K 9"])
    copy = book.copy_worksheet(book.active)
    copy.title, copy.sheet_state = "Old", state
    found = verify(saved(book))
    assert (found["coups"], found["status"]) == (1, 0)
    assert '--sheet "Old"' in found["said"]
    assert verify(saved(book), "--sheet", "old")["coups"] == 1


def with_cell(book, cell):
    """A saved workbook, whose one formula is written as another program would write it."""
    old, file = ZipFile(io.BytesIO(saved(book))), io.BytesIO()
    with ZipFile(file, "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(rb"><f>.*?</c>", cell, old.read(name)))
    return file.getvalue()


@pytest.mark.parametrize(
    ("cell", "codes"),
    [
        (b"><f>Z1</f><v /></c>", None),
        (b"><f>Z1</f></c>", None),
        (b' t="n"><f t="shared" si="0"/><v></v></c>', None),
        (b"><f>Z1</f><v>0</v></c>", None),
        (b"><f>Z1</f><v>5</v></c>", []),
        (b' t="str"><f>Z1</f><v></v></c>', [(2, "player-should-draw")]),
    ],
)
def test_a_formula_with_no_saved_result_is_unreadable_and_not_blank(verify, cell, codes):
    found = verify(with_cell(book_of(["Player", "P3", "Banker"], ["K 2", "=Z1", "K 7"]), cell))
    assert found["codes"] == (codes or [])
    assert ("formula" in found["refused"].get(2, "")) == (codes is None)


@pytest.mark.parametrize("at", range(5))
def test_an_unsaved_formula_is_named_in_any_column(verify, at):
    row = ["K K 7 9", "B", "B", 20, 19]
    row[at] = "=Z1"
    found = verify(saved(book_of(["Dealt", "Winner", "Bet", "Stake", "Paid"], row)))
    assert found["codes"] == []
    assert "formula" in found["refused"][2]


def test_cards_that_became_a_number_accuse_nobody_but_text_does(verify):
    rows = [[56, 70], ["56", "70"], [72, 43], [35, 220], [77, 70]]
    found = verify(saved(book_of(HEADER, *rows)))
    assert list(found["refused"]) == [2, 5]
    assert found["codes"] == [(3, "player-should-draw"), (6, "player-should-draw")]


def test_excels_older_format_keeps_its_errors_and_its_whole_numbers(verify):
    """Row 2 is right, 3 is paid #N/A, and 4 and 5 have 56 and 70: as numbers, and then as text."""
    found = verify(Path(__file__).with_name("friday.xls").read_bytes())
    assert (found["codes"], found["not_checked"]) == ([(5, "player-should-draw")], [])
    assert list(found["refused"]) == [3, 4]
    assert "#N/A" in found["refused"][3]


@pytest.mark.parametrize("error", ["#REF!", "#CALC!"])
def test_an_error_is_named_and_not_taken_for_a_blank(verify, error):
    book = book_of(["Player", "P3", "Banker"], ["K 2", "=Z1", "K 7"])
    found = verify(with_cell(book, f' t="e"><f>Z1</f><v>{error}</v></c>'.encode()))
    assert (found["codes"], found["refused"]) == ([], {2: f"A cell holds the error {error}."})


def test_letters_are_the_spreadsheets_own(verify):
    book = book_of([None, None, "K 6", "K 5"])
    assert verify(saved(book), "--column=player=C", "--column=banker=D")["codes"] == [
        (1, "banker-should-draw")
    ]


@pytest.mark.parametrize(
    ("third", "status"),
    [("", 1), ('office:value-type="float" office:value="5"', 0), ('table:formula="of:=[.Z1]"', 2)],
)
def test_an_opendocument_workbook_is_read(verify, third, status):
    def row(*cells):
        written = "".join(f"<table:table-cell {it}/>" for it in cells)
        return f"<table:table-row>{written}</table:table-row>"

    text = 'office:value-type="string" office:string-value="{}"'.format
    rows = row(*map(text, ["Player", "P3", "Banker"])) + row(text("K 2"), third, text("K 7"))
    file = io.BytesIO()
    with ZipFile(file, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<table:table table:name="Friday">{rows}</table:table>')
    assert verify(file.getvalue())["status"] == status
