from rules.core.cast.sheet_commands import sheets_of
from rules.engine.parts import name_of
from rules.files.notes.notes_import import NotesImport
from rules.files.notes.plan import Answers
from tests.tables.transfer.notes.readers.samples import read


def work(table, files, progress=lambda stage, done: None, **answers):
    return NotesImport(read(files), Answers(**answers), table.chance, progress)


def previewed(table, files, **answers):
    return work(table, files, **answers).planned(table.world, table.gm.seat).preview


def imported(table, files, **answers):
    notes = work(table, files, **answers)
    table.gm.send(notes.submission)
    return notes.plan.preview


def agreed(table, files):
    """Imports them with a yes to every question."""
    tokens = frozenset(question.token for question in previewed(table, files).questions)
    return imported(table, files, agreed=tokens, shown=tokens)


def the(table, kind, name):
    (found,) = (part for part in table.world.filed(kind) if name_of(part) == name)
    return found


def row(preview, name):
    return next(row for row in preview.rows if row.name == name)


def ratings(table, name, label):
    """Its value on each sheet that has it."""
    sheets = sheets_of(table.world, table.actor(name))
    return [f.default for sheet in sheets for f in sheet.fields(table.world) if f.label == label]
