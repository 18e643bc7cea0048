"""A log that is safe to paste into a bug report: no secret link, and nothing said at a table."""

import logging
import re
import traceback
from typing import Any

from django.db import InterfaceError, OperationalError

SECRET_PATH = re.compile(r"/(link|join|webhooks/\d+)/[\w-]+")
# These errors' messages are safe to log. Any other may quote what a user typed.
QUOTABLE = (AttributeError, ImportError, InterfaceError, NameError, OperationalError, OSError)


def _summary(error: BaseException) -> str:
    return f"{type(error).__name__}: {error if isinstance(error, QUOTABLE) else '[hidden]'}"


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record = logging.makeLogRecord(vars(record) | {"exc_text": None})
        if isinstance(record.args, tuple):
            record.args = tuple(_summary(a) if isinstance(a, Exception) else a for a in record.args)
        line = super().format(record)
        if record.exc_info and (error := record.exc_info[1]):
            line = line.replace(repr(error), _summary(error))  # as asyncio reports a task
        return SECRET_PATH.sub(r"/\1/[hidden]", line)

    def formatException(self, ei: Any) -> str:  # noqa: N802
        chain: list[BaseException] = []
        error = ei[1]
        while error and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        return "\n".join(
            f"Traceback:\n{''.join(traceback.format_tb(each.__traceback__))}{_summary(each)}"
            for each in reversed(chain)
        )
