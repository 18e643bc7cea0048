from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from tables.transfer.notes.readers.reading import read_files
from tables.transfer.progress import unwatched


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def read(files):
    uploads = [(name, BytesIO(as_bytes(content))) for name, content in files.items()]
    with read_files(uploads, unwatched) as notes:
        return notes.reading


def zipped(files):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def cells(record):
    return [(each.heading, each.value) for each in record.properties]


def rows(reading):
    return [cells(record) for record in reading.records]


def reasons(reading):
    return {each.source: each.reason for each in reading.skipped}
