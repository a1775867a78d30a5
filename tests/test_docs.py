"""The manual's examples are run, and must print what the manual shows."""

import doctest
import os
import re
import subprocess
import sys

import pytest
from process import ENV, ROOT

from aoc.mistakes import day04, day07

PAGES = {
    path.name: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}


def blocks(page, language):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", page, re.M | re.S))


@pytest.mark.parametrize("name", ["README.md", "commands.md", "input.md"])
def test_commands(name, tmp_path):
    examples = re.split(r"^\$ ", blocks(PAGES[name], "console"), flags=re.M)[1:]
    assert examples
    env = ENV | {"PATH": os.path.dirname(sys.executable) + os.pathsep + ENV["PATH"]}
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    for example in examples:
        command, _, shown = example.partition("\n")
        done = subprocess.run(command, shell=True, text=True, env=env, cwd=tmp_path, **streams)
        assert done.stdout == shown, command


def test_library():
    examples = blocks(PAGES["library.md"], "pycon")
    test = doctest.DocTestParser().get_doctest(examples, {}, "library.md", None, 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted > 0
    assert result.failed == 0


def test_every_mistake_is_listed():
    listed = re.findall(
        r"^\| \w+ \| [12*, ]+ \| `([a-z]+(?:-[a-z]+)+)` \|", PAGES["commands.md"], re.M
    )
    assert set(listed) == {mistake.id for day in (day04, day07) for mistake in day.TABLE.mistakes}
