import io
import zipfile
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundgraph.errors import InputError, LimitError
from groundgraph.sheets import Column, Page, csv_bytes, read_sheets, reading, xlsx_bytes

COLUMNS = {"name": ["名称"], "repetitions": ["次数"]}
CLEAN = "name,repetitions\n臀桥,10-15\n平板支撑,3\n"


def values(data):
    table = read_sheets(data, "plan.csv")[0].table(COLUMNS, required=["name"])
    return [(record["name"], record.text("repetitions")) for record in table.records]


def workbook(*rows):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "Plan"
    for row in rows:
        book.active.append(row)
    book.save(out)
    return out.getvalue()


def rewritten(data, old, new):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(out, "w") as target:
        for name in source.namelist():
            content = source.read(name)
            assert old in content or "sheet1" not in name
            target.writestr(name, content.replace(old, new) if "sheet1" in name else content)
    return out.getvalue()


ROWS = (["name", "repetitions"], ["臀桥", "10-15"], ["平板支撑", 3.0])
SAVED = {
    "gbk": CLEAN.encode("gbk"),
    "utf-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "semicolons": CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
    "separator line": ("sep=;\n" + CLEAN.replace(",", ";")).encode(),
    "title and blank rows": ("Plan, May, ward 3\n\n" + CLEAN.replace("\n", "\n,\n")).encode(),
    "title with semicolons": ("Plan, May\n" + CLEAN.replace(",", ";")).encode(),
    "stray spaces": " NAME , Repetitions\n\u3000臀桥 , 10-15\n平板支撑\u00a0,3 \n".encode(),
    "other headers": "次数,Name 名称\n10-15,臀桥\n3,平板支撑\n".encode(),
    "xlsx": workbook(["Plan"], [], *ROWS),
    "xlsx stating too small a size": rewritten(workbook(*ROWS), b'ref="A1:B3"', b'ref="A1"'),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(name):
    assert values(SAVED[name]) == [("臀桥", "10-15"), ("平板支撑", "3")]


@pytest.mark.parametrize(
    "date", ["10月15日", "15-Oct", "Oct-15", "2026/10/15", "15.10.2026", datetime(2026, 10, 15)]
)
def test_a_range_that_became_a_date_names_its_cell(date):
    data = f"Title\nname,repetitions\n臀桥,{date}\n".encode()
    with pytest.raises(InputError, match=r"!B3: .*into a date"):
        values(data if isinstance(date, str) else workbook(["Title"], ROWS[0], ["臀桥", date]))


def test_text_that_starts_like_a_formula_is_written_as_text():
    page = Page("Plan", [Column("name")], [["=1+1"], ["@SUM(A1)"], ["#N/A"]])
    sheet = openpyxl.load_workbook(io.BytesIO(xlsx_bytes([page]))).active
    assert [(cell.value, cell.data_type) for cell in sheet["A"][1:]] == [(row[0], "s") for row in page.rows]
    assert csv_bytes(page).decode("utf-8-sig").split()[1:3] == ["'=1+1", "'@SUM(A1)"]


def test_a_formula_gives_its_result_or_else_its_text():
    data = workbook(ROWS[0], ["=臀桥", "=1+2"])
    assert values(data) == [("=臀桥", "=1+2")]
    computed = rewritten(
        rewritten(data, b"<v />", b"<v></v>") if b"<v />" in sheet_xml(data) else data,
        b"1+2</f><v>",
        b"1+2</f><v>3",
    )
    assert values(computed) == [("=臀桥", "3")]


def sheet_xml(data):
    return zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml")


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(
        st.text("=+-@'\",;\n 1a臀", min_size=1, max_size=8).filter(lambda text: text == text.strip()),
        min_size=2,
        max_size=2,
    )
)
def test_any_text_comes_back_as_written(cells):
    page = Page("Plan", [Column("name"), Column("repetitions")], [cells])
    for data in (csv_bytes(page), xlsx_bytes([page])):
        assert read_sheets(data, "plan")[0].rows[2] == cells


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\xd0\xcf\x11\xe0 old", "save it as .xlsx"),
        (workbook(*ROWS)[:900], "not a readable workbook"),
        (b"name,repetitions\ncaf\xe9 \xff,3\n", "A2: some bytes are not UTF-8"),
        (b"title,count\na,3\n", "no column headed name"),
        ("name,名称\na,b\n".encode(), "B1: a second column is headed name"),
        (b'name,repetitions\n"bridge,3\nplank,4\n', "quote that is never closed"),
        (
            rewritten(workbook(*ROWS), b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
            "not a readable",
        ),
    ],
    ids=["xls", "cut short", "undecodable", "no header", "header twice", "open quote", "entities"],
)
def test_a_file_that_cannot_be_read_says_why(data, message):
    with pytest.raises(InputError, match=message):
        values(data)


def test_a_zip_bomb_is_refused_unopened():
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(reading.MAX_UNPACKED_BYTES + 1))
    with pytest.raises(LimitError, match="unpacks to more than 100 MB"):
        read_sheets(out.getvalue(), "bomb.xlsx")


def test_too_many_bytes_or_cells_are_refused():
    with pytest.raises(LimitError, match="larger than 20 MB"):
        read_sheets(b"a" * (reading.MAX_BYTES + 1), "big.csv")
    with pytest.raises(LimitError, match="more than 2,000,000 cells"):
        read_sheets(rewritten(workbook(*ROWS), b'<row r="3"', b'<row r="999999999"'), "far.xlsx")


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [(0.7, "0%", "70%"), (0.075, "0.0%", "7.5%"), (1, "0%", "100%"), (70, '0"%"', "70"), (0.7, "0.0", "0.7")],
)
def test_a_percentage_is_read_as_it_was_typed(value, number_format, shown):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.cell(1, 2, value).number_format = number_format
    book.save(out)
    assert read_sheets(out.getvalue())[0].rows == {1: ["", shown]}


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_named_and_not_read(state):
    book, out, skipped = openpyxl.load_workbook(io.BytesIO(workbook(["name"], ["=1+1"]))), io.BytesIO(), []
    old = book.copy_worksheet(book.active)
    old.title, old.sheet_state = "Old", state
    book.save(out)
    assert [sheet.name for sheet in read_sheets(out.getvalue(), skipped=skipped.append)] == ["Plan"]
    assert skipped == ["Old"]
