"""Runs a command that serves, in a process of its own, as a user would."""

import os
import re
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

_PATIENCE_SECONDS = 120
_ADDRESS = re.compile(r"http://127\.0\.0\.1:\d+/\S*(?=\s)")


class Running(NamedTuple):
    process: subprocess.Popen
    url: str
    log: Path


def _is_listening(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(command, home: Path, **variables):
    """Waits until the command has printed its address and listens. It keeps its files in `home`."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    log = home / "printed.txt"
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("XDG_", "JUPYTER", "IPYTHON", "PYTHONPATH"))
    }
    with log.open("w") as output:
        process = subprocess.Popen(
            [*command, "--port", str(port)],
            cwd=home,
            env={**inherited, "HOME": str(home), **variables},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            # Tests started in the background ignore Ctrl-C, and would pass that on.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
    try:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        # Jupyter prints its address a moment before it binds the port.
        while not ((address := _ADDRESS.search(log.read_text())) and _is_listening(port)):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield Running(process, address[0], log)
    finally:
        process.terminate()
        try:
            process.wait(_PATIENCE_SECONDS)
        finally:
            process.kill()
