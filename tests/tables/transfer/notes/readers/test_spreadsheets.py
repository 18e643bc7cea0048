from datetime import date, datetime, time
from io import BytesIO

import pytest
from openpyxl import Workbook

from rules.files.faults import BadFile
from tables.transfer.notes.readers.reading import PASTED
from tests.tables.transfer.notes.readers.samples import read, reasons, rows, zipped

CLEAN = 'Name,Secret,Wits\nZoë Marsh,"Owes, and\nlies",3\nTam,,\n'
ROWS = [
    [("Name", "Zoë Marsh"), ("Secret", "Owes, and\nlies"), ("Wits", "3")],
    [("Name", "Tam"), ("Secret", ""), ("Wits", "")],
]
SEMICOLONS = 'Name;Secret;Wits\nZoë Marsh;"Owes, and\nlies";3,0\nTam;;\n'
VARIANTS = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS,
    "sep": f"sep=;\n{SEMICOLONS}",
    "tabs": SEMICOLONS.replace(";", "\t"),
    "title": f"Cast, act one\n\n{SEMICOLONS}",
    "padded title": f"Cast,,\nBy:,Ann,\n{CLEAN}",
    "blank rows and columns": ',,,\n,Name,,Secret,Wits\n\n,Zoë Marsh,,"Owes, and\nlies",3\n,Tam',
    "spaces": 'Name, Secret, Wits\nZoë Marsh , "Owes, and\nlies", 3.0\nTam',
    "header again": CLEAN.replace("Tam", "Name,Secret,Wits\nTam"),
    "totals": f"{CLEAN}Total,,3",
    "code fence": f"```csv\n{CLEAN}```",
    "no-break space": CLEAN.replace(" ", "\xa0"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "decomposed": CLEAN.replace("ë", "e\u0308"),
    **{encoding: CLEAN.encode(encoding) for encoding in ("cp1252", "utf_16", "utf_8_sig")},
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_table_reads_the_same_however_it_was_saved(variant):
    assert rows(read({"CAST.CSV": VARIANTS[variant]})) == ROWS


def test_rows_are_numbered_as_in_the_spreadsheet_and_a_title_is_named():
    reading = read({"act/Cast.csv": f"The Mill\n\n{CLEAN}"})
    assert [(r.row, r.folders) for r in reading.records] == [(n, ("act", "Cast")) for n in (4, 5)]
    assert reasons(reading) == {"act/Cast.csv": "Row 1 is above the headings: “The Mill”."}


def test_no_cell_is_lost_for_its_heading_its_length_or_its_quotation_marks():
    long = "x" * 200_000
    assert rows(read({"a.csv": f'Name,Secret,Secret\n"Red" Tam,a,b,{long}'})) == [
        [("Name", '"Red" Tam'), ("Secret", "a"), ("Secret", "b"), ("Column D", long)]
    ]


@pytest.mark.parametrize("title", ["", "Things they find\n\n"])
def test_one_pasted_column_keeps_its_commas(title):
    reading = read({PASTED: f"{title}Clue\nA key, bent\nAsh, still warm"})
    assert rows(reading) == [[("Clue", "A key, bent")], [("Clue", "Ash, still warm")]]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ('Name,Secret\nTam,"Owes\nZoë,Lies\n', "Line 2 opens a quotation mark"),
        ("Name,Secret\n", "at least one row"),
        ("", "empty"),
        (b"\0\1\2", "not text"),
        (b"PK\x03\x04 and no more", "damaged"),
        ("Name\n" + "x\n" * 20_005, "more than 20,000 rows"),
    ],
    ids=range(6),
)
def test_a_table_that_cannot_be_read_says_why(content, fault):
    with pytest.raises(BadFile, match=f"a.csv: .*{fault}"):
        read({"a.csv": content})


def saved(workbook):
    workbook.save(buffer := BytesIO())
    return buffer.getvalue()


def test_every_sheet_of_a_workbook_is_read_as_it_is_shown():
    workbook = Workbook()
    for row in (
        ["The Mill"],
        [],
        ["Name", "Secret", "Wits"],
        ["Zoë Marsh", "Owes, and\nlies", 3.0],
    ):
        workbook.active.append([None, *row])
    clues = workbook.create_sheet("Clues")
    clues.append(list("abcde"))
    evening = datetime.combine(date(1991, 3, 4), time(21, 40))
    clues.append([evening.date(), evening.time(), evening, True, 0.1 + 0.2])
    workbook.create_sheet("Empty")
    reading = read({"Mill.xlsx": saved(workbook)})
    first, second = rows(reading)
    assert first == ROWS[0]
    assert [v for _, v in second] == ["1991-03-04", "21:40", "1991-03-04 21:40", "TRUE", "0.3"]
    assert (reading.records[0].row, reading.records[1].folders) == (4, ("Mill", "Clues"))


def test_an_opendocument_sheet_is_read_without_its_blank_million_rows():
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    filled = "".join(
        f"<table:table-row>{cell.format(t)}</table:table-row>" for t in ("Name", "Tam")
    )
    content = (
        '<office:document-content><office:body><office:spreadsheet><table:table table:name="NPCs">'
        f'{filled}<table:table-row table:number-rows-repeated="1048570">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    files = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": content,
    }
    assert rows(read({"a.ods": zipped(files)})) == [[("Name", "Tam")]]


def test_a_sheet_with_a_cell_in_its_far_corner_is_refused():
    workbook = Workbook()
    workbook.active["A1"] = workbook.active["XFD1048576"] = "x"
    with pytest.raises(BadFile, match="stray cells"):
        read({"a.xlsx": saved(workbook)})
