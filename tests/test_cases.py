"""Each case in cases.json is an input and its answers, or words that its refusal must hold."""

import json

import pytest
from process import ROOT, run

CASES = json.loads((ROOT / "tests/cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("source", ["input.txt", "stdin"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['puzzle']} {case['name']}")
def test_case(case, source, aoc):
    data = case["text"].encode(case.get("encoding", "utf-8"))
    args = ("solve", case["puzzle"], *case.get("args", []))
    if source == "stdin":
        result = run(*args, input=data)
        code = result.returncode
    else:
        result = aoc(*args, text=data)
        code = result.exit_code

    if "refused" in case:
        assert (code, result.stdout) == (1, "")
        assert result.stderr.count("\n") == 1
        for words in [source, *case["refused"]]:
            assert words in result.stderr
    else:
        assert (code, result.stderr) == (0, "")
        assert result.stdout == f"Part 1: {case['part1']}\nPart 2: {case['part2']}\n"
