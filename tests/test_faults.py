"""Limits and faults, with real processes. `run` also holds each to "never a traceback"."""

import ctypes
import os
import resource
import signal
import subprocess
import sys
from functools import partial

import pytest
from process import AOC, ENV, ROOT, on_terminal, run

from aoc.facts import rules_text

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits and devices")

COMMANDS = ["solve 4 --example", "explain 7 --example", "check 7 --example --part2 16"]


def limit(kind, size):
    return partial(resource.setrlimit, kind, (size, size))


def obey_permissions():
    """Let file permissions bind the child even if it is root, by dropping its capabilities."""
    drop_from_bounding_set, override, read_and_search = 24, 1, 2
    for capability in override, read_and_search:
        ctypes.CDLL(None).prctl(drop_from_bounding_set, capability, 0, 0, 0)


def assert_refused(done, words, code=1):
    assert (done.returncode, done.stdout) == (code, "")
    assert words in done.stderr
    assert len(done.stderr) < 400


@pytest.mark.parametrize(
    ("day", "piece", "named"),
    [
        ("4", "XMAS\n", "1,000,000 lines"),
        ("4", "XMAS" * 35 + "\n", "128 MiB"),
        ("4", "XMAS", "128 MiB"),
        ("4", "X" * 999 + "🎄", "128 MiB"),
        ("4", "\r", "1,000,000 lines"),
        ("7", rules_text("AB BC"), "1,000,000 lines"),
        ("7", "Step ", "128 MiB"),
    ],
    ids=["short rows", "long rows", "one line", "wide letters", "blank", "rules", "one rule"],
)
def test_endless_pipe(day, piece, named):
    writer = f"import os\nwhile True: os.write(1, {piece.encode()!r} * 1000)"
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", writer], **streams) as pipe:
        done = run("solve", day, stdin=pipe.stdout, preexec_fn=limit(resource.RLIMIT_AS, 700 << 20))
    assert_refused(done, named)


# Each is megabytes long, so a reader that is quadratic in it would not end before `run` gives up.
@pytest.mark.parametrize("day", ["4", "7"])
@pytest.mark.parametrize(
    ("start", "piece", "end"),
    [
        ("X", " ", "XX"),
        ("", "X  ", ",,"),
        ("", "`", "!"),
        ("", "- ", "day"),
        ("day 4", "must be ", "finished"),
        ("day 4 must", " ", "xmasx"),
        ("", "Step ", ""),
        ("", "# heading:\n", "!"),
        ("", "\n" * 5 + " " * 9, "!"),
    ],
)
def test_long_bad_input(day, start, piece, end):
    text = start + piece * (2_000_000 // len(piece)) + end
    assert_refused(run("solve", day, input=text.encode()), "line ")


def test_too_little_memory():
    cap = limit(resource.RLIMIT_AS, 150 << 20)
    assert_refused(run("solve", "4", input=b"XMAS" * (25 << 20), preexec_fn=cap), "memory")


def test_folder(tmp_path):
    assert_refused(run("solve", "4", ".", cwd=tmp_path), "directory")


def test_unreadable_file(tmp_path):
    (tmp_path / "secret").touch(mode=0)
    done = run("solve", "4", "secret", cwd=tmp_path, preexec_fn=obey_permissions)
    assert_refused(done, "secret: cannot read it: Permission denied")


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("args", [*COMMANDS, "--help", "explain 4 --example --json"])
def test_full_disk_on_stdout(args, unbuffered):
    with open("/dev/full", "w") as full:
        done = run(*args.split(), stdout=full, env={"PYTHONUNBUFFERED": unbuffered})
    assert_refused(done, "No space left")


@pytest.mark.parametrize("args", COMMANDS)
def test_closed_stdout(args):
    assert_refused(run(*args.split(), preexec_fn=partial(os.close, 1)), "closed")


@pytest.mark.parametrize(
    ("path", "mode", "setup", "words"),
    [
        ("/dev/full", 0o644, None, "No space left"),
        ("old.svg", 0o644, limit(resource.RLIMIT_FSIZE, 100), "too large"),
        ("old.svg", 0o444, obey_permissions, "Permission denied"),
        ("missing/new.svg", 0o644, None, "No such file"),
        ("missing/", 0o644, None, "cannot write"),
        (".", 0o644, None, "directory"),
    ],
)
def test_picture_cannot_be_written(tmp_path, path, mode, setup, words):
    old = tmp_path / "old.svg"
    old.write_text("old")
    old.chmod(mode)
    args = ("explain", "7", "--example", "--svg", path)
    done = run(*args, cwd=tmp_path, preexec_fn=setup, env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert_refused(done, words)
    assert (os.listdir(tmp_path), old.read_text()) == (["old.svg"], "old")


@pytest.mark.parametrize("args", [*COMMANDS, "explain 4 inputs/day04.txt --json"])
def test_closed_pipe_is_quiet(args):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe:
        done = run(*args.split(), stdout=pipe, cwd=ROOT)
    assert (done.returncode, done.stderr) == (1, "")


def test_ctrl_c():
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    interruptible = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        [*AOC, "solve", "4"], env=ENV, preexec_fn=interruptible, **streams
    ) as aoc:
        aoc.stdin.write(b"XMAS" * 100_000)  # More than a pipe holds, so the reader has begun.
        aoc.stdin.flush()
        aoc.send_signal(signal.SIGINT)
        assert aoc.communicate(timeout=60) == (b"", b"\nAborted!\n")
    assert aoc.returncode == 1


def test_ctrl_c_while_click_loads(tmp_path):
    (tmp_path / "click.py").write_text("raise KeyboardInterrupt")
    assert_refused(run("solve", "4", env={"PYTHONPATH": str(tmp_path)}), "Aborted!")


ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.mark.parametrize("args", [*COMMANDS, "explain 4 --example"])
def test_ascii_locale_changes_nothing(args):
    assert run(*args.split(), env=ASCII_LOCALE).stdout == run(*args.split()).stdout != ""


@pytest.mark.parametrize("env", [ASCII_LOCALE, {"PYTHONIOENCODING": "latin-1"}])
def test_other_letters_in_a_narrow_locale(tmp_path, env):
    (tmp_path / "🎄").write_text("\ufeff" + rules_text("AB"), encoding="utf-8")
    done = run("check", "7", "🎄", "--part1", "A🎄", cwd=tmp_path, env=env)
    assert (done.returncode, done.stderr) == (3, "")
    assert_refused(run("solve", "4", input="XM🎄".encode(), env=env), "column 3")


@pytest.mark.parametrize("day", ["4", "7"])
def test_escape_sequences_do_not_reach_the_terminal(tmp_path, day):
    name = "\x1b[2Jinput"
    (tmp_path / name).write_text("XM\x1b]0;title\x07\x9b2J\u202e", encoding="utf-8")
    code, shown = on_terminal("solve", day, name, cwd=tmp_path)
    assert code == 1
    assert r"\x1b]0;title\x07" in shown
    assert shown.strip().isprintable()


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("solve 5", "day04"),
        ("solve 4 missing.txt", "does not exist"),
        ("solve 4 - --example", "not both"),
        ("solve 4 --part 3", "--part"),
        ("solve 4 --workers 5", "--workers"),
        ("solve 7 --word XMAS", "--word"),
        ("solve 4 --word X", "2 to 64"),
        ("solve 4 --cross XMAS", "odd"),
        ("solve 7 --workers 0", "--workers"),
        ("solve 7 --base -1", "--base"),
        ("solve 7 --base 1000000001", "--base"),
        ("explain 7 --part 1 --svg out.svg", "--part 1"),
        ("explain 7 --svg -", "name of a file"),
        ("check 7", "--part1"),
    ],
)
def test_usage_error_comes_before_reading(tmp_path, args, words):
    assert_refused(run(*args.split(), input=b"", cwd=tmp_path), words, code=2)
