"""Each limit in docs/limits.md, as it is shipped, at ten times its size.

Those of a connection need a real server, and are in tests/hosting/test_floods.py.
"""

import signal
import sys
from pathlib import Path

import pytest

resource = pytest.importorskip("resource")

MORE_MEMORY = 2**29
PROCESSOR_SECONDS = 30  # Not the clock's, so a busy machine fails nothing.


@pytest.fixture(autouse=True)
def capped():
    if sys.platform != "linux":
        pytest.skip("It caps memory as Linux does.")

    def out_of_time(*interrupted):
        pytest.fail(f"It took over {PROCESSOR_SECONDS} seconds.")

    used = int(Path("/proc/self/status").read_text().split("VmData:")[1].split()[0]) * 1024
    usual = resource.getrlimit(resource.RLIMIT_DATA)
    handler = signal.signal(signal.SIGPROF, out_of_time)
    resource.setrlimit(resource.RLIMIT_DATA, (used + MORE_MEMORY, usual[1]))
    signal.setitimer(signal.ITIMER_PROF, PROCESSOR_SECONDS)
    yield
    signal.setitimer(signal.ITIMER_PROF, 0)
    resource.setrlimit(resource.RLIMIT_DATA, usual)
    signal.signal(signal.SIGPROF, handler)
