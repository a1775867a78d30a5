import json
import re
from itertools import pairwise
from string import ascii_uppercase
from xml.etree import ElementTree

import oracles
import pytest
from generate import random_grid, realistic_grid, realistic_rules
from hypothesis import given
from hypothesis import strategies as st
from process import on_terminal
from test_scheduler import rules
from test_wordsearch import searches

from aoc.facts import EXAMPLE_RULES, rules_text
from aoc.readers import read_grid, read_steps
from aoc.scheduler import critical_path, schedule
from aoc.views import day04, day07
from aoc.wordsearch import find_crosses, find_words

FAN = rules_text(" ".join(step + "Z" for step in ascii_uppercase[:-1]))
SCHEDULES = [
    pytest.param(text, workers, base, id=f"{name}-{workers}-{base}")
    for name, text in {"example": EXAMPLE_RULES, "real": realistic_rules(1), "fan": FAN}.items()
    for workers in (1, 5, 26)
    for base in (0, 60, 10**9)
]


def test_day04_json(aoc):
    text = realistic_grid(2)
    cells = oracles.cells_of(text)
    words = [{"x": x, "y": y, "direction": way} for x, y, way in oracles.words(cells)]
    crosses = [{"x": x, "y": y} for x, y in oracles.crosses(cells)]
    for args, more in [
        ([], {"words": words, "crosses": crosses}),
        (["--part", "1"], {"words": words}),
        (["--part", "2"], {"crosses": crosses}),
    ]:
        solved = json.loads(aoc("solve", "4", "--json", *args, text=text).stdout)
        assert json.loads(aoc("explain", "4", "--json", *args, text=text).stdout) == solved | more


def test_day07_json(aoc):
    result = json.loads(aoc("explain", "7", "--example", "--json").stdout)
    assert result.pop("choices")[1] == {"step": "A", "ready": ["A", "F"]}
    assert result.pop("jobs")[2] == {"step": "F", "worker": 2, "start": 3, "end": 9}
    assert result.pop("critical_path") == ["C", "A", "B", "D", "E"]
    assert result == json.loads(aoc("solve", "7", "--example", "--json").stdout)
    result = json.loads(aoc("explain", "7", "--example", "--json", "--part", "1").stdout)
    assert list(result) == ["puzzle", "workers", "base", "part1", "choices"]


@given(searches())
def test_dotted_grids_keep_exactly_the_matches(search):
    text, word, cross = search
    grid, cells, arm = read_grid(text), oracles.cells_of(text), len(cross) // 2
    in_words = {
        (x + n * oracles.COMPASS[way][0], y + n * oracles.COMPASS[way][1])
        for x, y, way in oracles.words(cells, word)
        for n in range(len(word))
    }
    in_crosses = {
        (x + n, y + dy)
        for x, y in oracles.crosses(cells, cross)
        for n in range(-arm, arm + 1)
        for dy in (n, -n)
    }
    for panel, used in [
        (day04.word_panel(word, find_words(grid, word)), in_words),
        (day04.cross_panel(cross, find_crosses(grid, cross)), in_crosses),
    ]:
        shown = day04.text(grid, [panel], None).split("\n\n")[1]
        assert oracles.cells_of(shown) == {cell: cells[cell] for cell in used}


def test_wide_grid_is_cut_into_strips_on_a_terminal_only(aoc):
    whole = aoc("explain", "4", "--part", "2", text=realistic_grid(1)).stdout.splitlines()[2:]
    _, shown = on_terminal("explain", "4", "input.txt", "--part", "2")
    left, right = (strip.splitlines() for strip in shown.split("\n\n")[1:])
    assert (left[0], right[0]) == ("x = 0 to 69", "x = 70 to 139")
    assert [a + b for a, b in zip(left[1:], right[1:], strict=True)] == whole


@pytest.mark.parametrize("args", ["explain 7 --example", "check 4 --example --part1 36"])
def test_colour_adds_nothing_and_obeys_no_color(aoc, args):
    _, coloured = on_terminal(*args.split())
    _, plain = on_terminal(*args.split(), env={"NO_COLOR": "1"})
    assert coloured != plain
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == plain
    assert "\x1b" not in aoc(*args.split()).stdout


@given(rules(), st.integers(1, 4))
def test_critical_path_and_events(text, workers):
    steps = read_steps(text)
    plan = schedule(steps, workers=workers, base=0)
    path = critical_path(steps, plan)
    assert sum(job.end - job.start for job in path) == plan.seconds
    assert path[-1].step == min(job.step for job in plan.jobs if job.end == plan.seconds)
    for earlier, job in pairwise(path):
        assert earlier.end == job.start
        just_ended = steps[job.step] & {other.step for other in plan.jobs if other.end == job.start}
        assert earlier.step == min(just_ended) if just_ended else earlier.worker == job.worker
    for second, ready, _, done in day07.events(plan):
        assert set(done) == {job.step for job in plan.jobs if job.end <= second}
        not_begun = (job.step for job in plan.jobs if job.start >= second)
        assert list(ready) == sorted(step for step in not_begun if steps[step] <= set(done))


@pytest.mark.parametrize("columns", [40, 80])
@pytest.mark.parametrize(("text", "workers", "base"), SCHEDULES)
def test_chart_fits_and_shows_every_job(aoc, monkeypatch, text, workers, base, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    shown = aoc("explain", "7", f"--workers={workers}", f"--base={base}", text=text).stdout
    chart = shown[shown.index("Chart") : shown.index("Critical path")].splitlines()
    assert max(map(len, chart)) <= columns
    assert max(map(len, shown.splitlines())) <= 80
    lanes = {}
    for job in schedule(read_steps(text), workers=workers, base=base).jobs:
        lanes.setdefault(job.worker, []).append(job.step)
    assert [re.findall("[A-Z]", row[4:]) for row in chart[1:-3]] == list(lanes.values())


def picture(aoc, *args, text=None):
    assert aoc("explain", *args, "--svg", "out.svg", text=text).stderr == "Wrote out.svg\n"
    return ElementTree.parse("out.svg").getroot()


@pytest.mark.parametrize(("text", "workers", "base"), SCHEDULES)
def test_schedule_picture(aoc, text, workers, base):
    svg = picture(aoc, "7", f"--workers={workers}", f"--base={base}", text=text)
    plan = schedule(read_steps(text), workers=workers, base=base)
    labels = [label for label in svg.findall("{*}text") if label.text in set(ascii_uppercase)]
    assert "".join(label.text for label in labels) == plan.order
    places = sorted((int(label.get("y")), int(label.get("x"))) for label in labels)
    assert all(y != y2 or x2 - x >= 14 for (y, x), (y2, x2) in pairwise(places))

    *frames, last = svg.findall("{*}g")
    assert [frame.get("opacity") for frame in frames] == ["0"] * len(frames)
    seconds = [int(frame.findall("{*}text")[-4].text) for frame in [*frames, last]]
    assert seconds == sorted({0, *(job.end for job in plan.jobs)})
    assert last.get("opacity") is None


def test_grid_picture(aoc):
    svg = picture(aoc, "4", "--example")
    assert len(svg.findall(".//{*}path")) == 18 + 2 * 9
    svg = picture(aoc, "4", "--part", "1", text=".SAMX\n")
    assert [path.get("d") for path in svg.findall(".//{*}path")] == ["M80 0L20 0"]
    assert "".join(svg.find("{*}defs/{*}g/{*}g").itertext()) == ".SAMX"


def test_limit_leaves_the_old_picture(aoc, tmp_path):
    assert aoc("explain", "4", "--part", "2", text=random_grid(1, 500, 500)).exit_code == 0
    (tmp_path / "old.svg").write_text("old")
    result = aoc("explain", "4", "--svg", "old.svg", text="X" * 250_001)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "250,000" in result.stderr
    assert (tmp_path / "old.svg").read_text() == "old"


def test_picture_never_replaces_an_input(aoc, tmp_path):
    result = aoc("explain", "4", "--svg", "input.txt", text="XMAS")
    assert (result.exit_code, result.stdout) == (1, "")
    assert (tmp_path / "input.txt").read_text() == "XMAS"


def test_picture_is_replaced_through_a_link_and_keeps_its_mode(aoc, tmp_path):
    old = tmp_path / "old.svg"
    old.write_text("old")
    old.chmod(0o640)
    (tmp_path / "out.svg").symlink_to(old)
    picture(aoc, "7", "--example")
    assert old.read_text().startswith("<svg")
    assert old.stat().st_mode & 0o777 == 0o640
