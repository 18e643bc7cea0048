"""A script that runs a command for as long as its own standard input stays open.

The system closes that pipe however Parley ends, so a tunnel cannot outlive it even if it is killed.
"""

import os
import signal
import subprocess
import sys
import threading


def run_until_input_closes(command: list[str]) -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for Parley to act on.
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL)  # noqa: S603 - not from a request
    signal.signal(signal.SIGTERM, lambda *_: child.kill())

    def end_with_parley() -> None:
        os.read(sys.stdin.fileno(), 1)
        child.kill()

    threading.Thread(target=end_with_parley, daemon=True).start()
    return child.wait()


if __name__ == "__main__":
    try:
        sys.exit(run_until_input_closes(sys.argv[1:]))
    except OSError as error:
        sys.exit(str(error))
