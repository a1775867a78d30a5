"""Where input comes from, with real processes: pipes, sockets, terminals and closed streams."""

import os
import socket
import subprocess
import sys

import pytest
from process import ROOT, on_terminal, run

ONE_WORD = "Part 1: 1\nPart 2: 0\n"
TWO_WORDS = "Part 1: 2\nPart 2: 0\n"


@pytest.fixture
def folder(tmp_path):
    """A folder whose default input has two words."""
    (tmp_path / "inputs").mkdir()
    (tmp_path / "inputs/day04.txt").write_text("XMASAMX\n")
    (tmp_path / "mine.txt").write_text("XMAS\n")
    return tmp_path


def close_stdin():
    os.close(0)


def test_file_comes_before_a_pipe(folder):
    assert run("solve", "4", "mine.txt", input=b"MMMM", cwd=folder).stdout == ONE_WORD


@pytest.mark.parametrize("file", [[], ["-"], ["/dev/stdin"]])
def test_pipe_comes_before_the_default(folder, file):
    done = run("solve", "4", *file, input=b"XMAS\r\n", cwd=folder)
    assert (done.stdout, done.stderr) == (ONE_WORD, "")


def test_redirected_file(folder):
    with open(folder / "mine.txt") as file:
        assert run("solve", "4", stdin=file, cwd=folder).stdout == ONE_WORD


def test_socket(folder):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.sendall(b"XMAS\n")
        ours.shutdown(socket.SHUT_WR)
        assert run("solve", "4", stdin=theirs, cwd=folder).stdout == ONE_WORD


def test_empty_pipe_is_an_error(folder):
    done = run("solve", "4", input=b"", cwd=folder)
    assert (done.returncode, done.stdout) == (1, "")
    assert "stdin: the input is empty" in done.stderr


@pytest.mark.parametrize("setup", [None, close_stdin])
def test_null_or_closed_stdin_means_the_default(folder, setup):
    done = run("solve", "4", preexec_fn=setup, cwd=folder)
    assert (done.stdout, done.stderr) == (TWO_WORDS, "Reading inputs/day04.txt\n")


def test_closed_stdin_by_name(folder):
    done = run("solve", "4", "-", preexec_fn=close_stdin, cwd=folder)
    assert (done.returncode, done.stdout) == (1, "")
    assert "closed" in done.stderr


def test_terminal_means_the_default(folder):
    assert on_terminal("solve", "4", cwd=folder) == (0, "Reading inputs/day04.txt\n" + TWO_WORDS)


def test_pasting_ends_at_one_ctrl_d():
    code, shown = on_terminal("solve", "4", "-", typed=b"XMAS\n\x04")
    assert code == 0
    assert "Ctrl-D" in shown
    assert shown.endswith(ONE_WORD)


def test_no_input_lists_the_ways(tmp_path):
    code, shown = on_terminal("solve", "7", cwd=tmp_path)
    assert code == 1
    for way in "inputs/day07.txt", "FILE", "|", "--example":
        assert way in shown


@pytest.mark.parametrize("day", ["day04", "day07"])
def test_shipped_inputs_are_solved(day):
    done = run("solve", day, cwd=ROOT)
    assert done.returncode == 0
    assert "Part 2: " in done.stdout


@pytest.mark.parametrize(
    ("words", "offered"),
    [("aoc so", "solve"), ("aoc solve d", "day07"), ("aoc solve 4 --wor", "--word")],
)
def test_shell_completion(words, offered):
    script = os.path.join(os.path.dirname(sys.executable), "aoc")
    env = {"_AOC_COMPLETE": "bash_complete", "COMP_WORDS": words}
    env["COMP_CWORD"] = str(words.count(" "))
    assert f"plain,{offered}" in subprocess.check_output(script, env=env, text=True).split()
