"""Running `aoc` as a real process."""

import contextlib
import os
import pty
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
AOC = [sys.executable, "-m", "aoc"]
# As in a user's shell: output is buffered, and nothing overrides the terminal.
UNSET = {"PYTHONUNBUFFERED", "NO_COLOR", "COLUMNS"}
ENV = {name: value for name, value in os.environ.items() if name not in UNSET}


def run(*args, env=None, **options):
    """Return the finished process, with its output as text."""
    defaults = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 60}
    if "input" not in options:
        defaults["stdin"] = subprocess.DEVNULL
    done = subprocess.run([*AOC, *args], env=ENV | (env or {}), **defaults | options)
    done.stdout, done.stderr = (done.stdout or b"").decode(), (done.stderr or b"").decode()
    assert "Traceback" not in done.stderr
    assert "Exception ignored" not in done.stderr
    return done


def on_terminal(*args, typed=b"", env=None, cwd=None):
    """Return the exit code and all that an 80-column terminal shows, after typing into it."""
    screen, terminal = pty.openpty()
    streams = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
    env = ENV | {"COLUMNS": "80"} | (env or {})
    # The alarm ends a process that waits for more input, so that the test fails and goes on.
    with subprocess.Popen([*AOC, *args], env=env, cwd=cwd, preexec_fn=_alarm, **streams) as process:
        os.close(terminal)
        os.write(screen, typed)
        shown = b""
        with contextlib.suppress(OSError):  # How Linux says that the other end has closed.
            while data := os.read(screen, 65536):
                shown += data
    os.close(screen)
    return process.returncode, shown.decode().replace("\r\n", "\n")


def _alarm():
    signal.alarm(30)
