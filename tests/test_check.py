import json

import pytest
from generate import random_grid, realistic_grid, realistic_rules
from oracles import solve_day04, solve_day07


def verdict(aoc, day, part, typed, *args, text=None):
    source = [] if text else ["--example"]
    result = aoc("check", day, *source, f"--part{part}={typed}", "--json", *args, text=text)
    data = json.loads(result.stdout)
    assert list(data) == ["puzzle", f"part{part}"]
    assert result.exit_code == (0 if data[f"part{part}"]["correct"] else 3)
    return data[f"part{part}"]


@pytest.mark.parametrize(
    ("day", "part", "typed"),
    [("4", 1, "18"), ("4", 1, " 18\r\n"), ("4", 2, "+" + "0" * 30 + "9"), ("7", 1, "cabDFE")],
)
def test_right(aoc, day, part, typed):
    assert verdict(aoc, day, part, typed) == {"correct": True, "hint": None, "causes": []}


@pytest.mark.parametrize(
    ("part", "typed", "hint"),
    [
        (2, "100", "too high"),
        pytest.param(2, "15" * 5000, "too high", id="thousands of digits"),
        (2, "0", "too low"),
        (2, "-15", "too low"),
        (2, "", "not a number"),
        (2, "1_5", "not a number"),
        (2, "15 seconds", "not a number"),
        (1, "CABFDE", "first differs at position 4"),
        (1, "CABDF", "first differs at position 6; missing E"),
        (1, "CABDFEE", "first differs at position 7; repeated E"),
        (1, "", "first differs at position 1; missing A B C D E F"),
        (1, "C,A,B,D,F,E", "first differs at position 2; not steps: ','"),
        (1, "CABDFE\x1b\udcff", r"first differs at position 7; not steps: '\x1b?'"),
    ],
)
def test_hint(aoc, part, typed, hint):
    assert verdict(aoc, "7", part, typed)["hint"] == hint


def test_cause_in_json(aoc):
    (cause,) = verdict(aoc, "4", 1, "36")["causes"]
    assert list(cause) == ["id", "text", "input", "answer"]
    assert (cause["id"], cause["input"], cause["answer"]) == ("counted-twice", "XMAS\n", 1)


@pytest.mark.parametrize(
    ("day", "generate", "oracle"),
    [("4", realistic_grid, solve_day04), ("7", realistic_rules, solve_day07)],
)
def test_both_parts_are_reported_and_no_answer_is_given_away(aoc, day, generate, oracle):
    text = generate(1)
    first, second = map(str, oracle(text))
    result = aoc("check", day, "--part1", second, "--part2", first, text=text)
    assert result.exit_code == 3
    assert result.stdout.count("Possible cause: other-part") == 2
    assert first not in result.stdout
    assert second not in result.stdout

    result = aoc("check", day, "--part1", "1", "--part2", second, text=text)
    assert result.exit_code == 3
    assert result.stdout.startswith("Part 1: wrong")
    assert result.stdout.endswith("Part 2: right\n")


def test_no_cause_points_to_explain(aoc):
    result = aoc("check", "7", "--part2", "7777", "--workers", "3", text=realistic_rules(1))
    assert "No known mistake" in result.stdout
    assert "aoc explain day07 input.txt --workers 3 --part 2" in result.stdout


def test_other_words_are_judged_but_not_diagnosed(aoc):
    assert verdict(aoc, "4", 1, "36", "--word", "SAMX")["causes"] == []
    assert verdict(aoc, "4", 2, "18", "--word", "SAMX")["causes"][0]["id"] == "other-part"
    result = aoc("check", "4", "--example", "--part1", "36", "--word", "SAMX")
    assert "Diagnosis covers" in result.stdout


@pytest.mark.parametrize(("height", "causes"), [(500, ["example-answer"]), (501, [])])
def test_diagnosis_limit(aoc, height, causes):
    result = verdict(aoc, "4", 1, "18", text=random_grid(1, 500, height))
    assert (result["hint"], [cause["id"] for cause in result["causes"]]) == ("too low", causes)
