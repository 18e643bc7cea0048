"""A program that takes a workbook on its input, and prints its sheets as JSON.

calamine allocates every cell between the corners of a sheet, up to gigabytes, and aborts the
process if it cannot. Two cells far apart are enough, so it runs where that harms nothing else.
"""

import json
import sys
from datetime import datetime, time, timedelta
from io import BytesIO

from python_calamine import CalamineError, CalamineWorkbook, CellError, PasswordError

DAMAGED, LOCKED, TOO_LARGE = 3, 4, 5  # exit statuses
MOST_MEMORY = 2**29


def as_text(cell: object) -> str:
    match cell:
        case bool():
            return str(cell).upper()
        case float():
            return f"{cell:.15g}"  # as many digits as a spreadsheet shows
        case datetime():
            day = cell.date().isoformat()
            return day if cell.time() == time() else f"{day} {as_text(cell.time())}"
        case time():
            return cell.isoformat("seconds" if cell.second else "minutes")
        case timedelta():
            minutes, seconds = divmod(round(abs(cell).total_seconds()), 60)
            sign = "-" if cell < timedelta() else ""
            return f"{sign}{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
        case CellError():
            return cell.value
    return str(cell)


def sheets(content: bytes, cells_left: int, letters_left: int) -> dict[str, list[list[str]]]:
    workbook = CalamineWorkbook.from_filelike(BytesIO(content))
    found = {}
    for name in workbook.sheet_names:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
        last_row, last_column = sheet.end or (0, 0)
        cells_left -= (last_row + 1) * (last_column + 1)
        if cells_left < 0:
            sys.exit(TOO_LARGE)
        rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        found[name] = [[as_text(cell) for cell in row] for row in rows]
        letters_left -= sum(len(cell) for row in found[name] for cell in row)
        if letters_left < 0:
            sys.exit(TOO_LARGE)
    return found


def main() -> None:
    if sys.platform == "linux":  # Elsewhere, only the parent's time limit applies.
        import resource  # noqa: PLC0415

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        found = sheets(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))
    except PasswordError:
        sys.exit(LOCKED)
    except (CalamineError, OSError, ValueError) as error:
        sys.exit(TOO_LARGE if "limit exceeded" in str(error) else DAMAGED)
    sys.stdout.buffer.write(json.dumps(found, ensure_ascii=False).encode())


if __name__ == "__main__":
    main()
