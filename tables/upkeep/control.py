"""What the pages ask of `parley serve`, and what it tells them."""

import secrets
import threading
from dataclasses import dataclass, field
from time import monotonic

LAST_PAGE_SECONDS = 1  # for the browser to fetch what that page needs


@dataclass
class Control:
    can_stop: bool = False  # Another ASGI server is not ours to stop.
    can_restart: bool = False
    stop_asked_at: float | None = None
    began_with_restore: bool = False
    restore_failure: str = ""
    # A form names the run that drew it, so sending it again after a restart does nothing.
    run: str = field(default_factory=secrets.token_hex)
    one_at_a_time: threading.Lock = field(default_factory=threading.Lock)

    @property
    def is_stopping(self) -> bool:
        return self.stop_asked_at is not None

    def ask_to_stop(self) -> None:
        self.stop_asked_at = self.stop_asked_at or monotonic()

    def stop_is_due(self) -> bool:
        asked = self.stop_asked_at
        return asked is not None and monotonic() - asked >= LAST_PAGE_SECONDS


server = Control()
