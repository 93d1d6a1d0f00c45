import datetime
import io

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


def test_a_stray_cell_in_the_far_corner_does_not_end_the_process(verify):
    book = Workbook()
    book.active.append(HEADER)
    book.active["XFD1048576"] = "x"
    assert "Save it" in verify(saved(book)).replace("save it", "Save it")
