"""Writes tables in each format that kitgen reads, with other libraries than those that read them."""

import csv
import io
import zipfile

import openpyxl
import xlwt
from odf import opendocument, table, text

from kitgen.jobs.loading.armies import load_armies
from kitgen.jobs.loading.army_json import army_json

WORKBOOKS = ("xlsx", "xls", "ods")
TABLES = ("csv", "tsv", *WORKBOOKS)


def write_table(path, rows, merged=()):
    """`merged` holds (top, left, bottom, right) ranges, counted from 0."""
    if path.suffix[1:] in WORKBOOKS:
        return write_workbook(path, {"Army": rows}, merged)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter="," if path.suffix == ".csv" else "\t").writerows(rows)
    return path


def write_workbook(path, sheets, merged=()):
    {".xlsx": _xlsx, ".xls": _xls, ".ods": _ods}[path.suffix](path, sheets, merged)
    return path


def _xlsx(path, sheets, merged):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for top, left, bottom, right in merged:
            sheet.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    book.save(path)


def _xls(path, sheets, merged):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name, cell_overwrite_ok=True)
        for number, row in enumerate(rows):
            for column, value in enumerate(row):
                sheet.write(number, column, value)
        for top, left, bottom, right in merged:
            sheet.merge(top, bottom, left, right)
    book.save(str(path))


def _ods(path, sheets, merged):
    book = opendocument.OpenDocumentSpreadsheet()
    spans = {(top, left): (bottom - top + 1, right - left + 1) for top, left, bottom, right in merged}
    for name, rows in sheets.items():
        sheet = table.Table(name=name)
        for number, row in enumerate(rows):
            line = table.TableRow()
            for column, value in enumerate(row):
                line.addElement(_ods_cell(value, spans.get((number, column))))
            sheet.addElement(line)
        book.spreadsheet.addElement(sheet)
    book.save(str(path))


def _ods_cell(value, span):
    spans = {"numberrowsspanned": span[0], "numbercolumnsspanned": span[1]} if span else {}
    if value in (None, ""):
        return table.TableCell()
    if not isinstance(value, str):
        return table.TableCell(valuetype="float", value=value, **spans)
    cell = table.TableCell(valuetype="string", **spans)
    for line in value.split("\n"):
        cell.addElement(text.P(text=line))
    return cell


def rewrite_zip(path, changes):
    """Passes the named members' bytes through their functions. A new member starts empty."""
    with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as old:
        members = {name: old.read(name) for name in old.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
        for name in {**members, **changes}:
            data = members.get(name, b"")
            new.writestr(name, changes[name](data) if name in changes else data)
    return path


def written(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def armies_in(path, rules=None):
    """As `check --json` shows them. The file must have no errors."""
    loaded = load_armies([path], rules)
    assert not loaded.failed, "\n".join(map(str, loaded.problems))
    return [army_json(army) for army in loaded.armies]


def units_in(path):
    (army,) = armies_in(path)
    return army["units"]


def messages(path, severity="error"):
    loaded = load_armies([path])
    assert bool(loaded.failed) == any(problem.severity == "error" for problem in loaded.problems)
    return [str(problem) for problem in loaded.problems if problem.severity == severity]
