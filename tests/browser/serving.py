"""Runs `serve` in a process of its own, as a user would."""

import re
import signal
import socket
import subprocess
import sys
from urllib.parse import urlsplit

CLUB_HOST = "circolo.test"

# Each line sent to the process is answered with the number of visits still in its memory.
PROGRAM = """
import gc, sys, threading
from lifitutor._app import Visit
from lifitutor._club.opening import open_club
from lifitutor._web.server import serve

def count_visits():
    for _ in iter(sys.stdin.buffer.raw.readline, b""):
        gc.collect()
        print(sum(type(each) is Visit for each in gc.get_objects()), flush=True)

threading.Thread(target=count_visits, daemon=True).start()
serve(int(sys.argv[1]), sys.argv[2] == "True", None, folder=open_club(sys.argv[3] or None))
"""


def handshake_status(port, origin, host=None, path="/ws"):
    host = host or f"127.0.0.1:{port}"
    request = (
        f"GET {path} HTTP/1.1\r\nHost: {host}\r\nOrigin: {origin}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: bGlmaXR1dG9yLXRlc3RzIQ==\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.sendall(request.encode())
        return int(connection.recv(1024).split()[1])


class RunningServer:
    def __init__(self, port=0, lan=False, club=""):
        self.process = subprocess.Popen(
            [sys.executable, "-c", PROGRAM, str(port), str(lan), str(club)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        printed = ""
        while "Ctrl-C" not in printed:
            line = self.process.stdout.readline()
            assert line, f"the server did not start:\n{printed}"
            printed += line
        self.urls = re.findall(r"http://\S+", printed)
        self.url = self.urls[0]
        self.port = urlsplit(self.url).port
        self.room_url = f"http://{CLUB_HOST}:{self.port}/"

    def visits_in_memory(self):
        print(file=self.process.stdin, flush=True)
        return int(self.process.stdout.readline())

    def interrupt(self):
        """Presses Ctrl-C, and returns what the server printed after its addresses."""
        self.process.send_signal(signal.SIGINT)
        return self.process.communicate(timeout=30)[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()
