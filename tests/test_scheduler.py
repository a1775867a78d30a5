from itertools import pairwise

import oracles
import pytest
from generate import realistic_rules
from hypothesis import given, settings
from hypothesis import strategies as st

from aoc.facts import EXAMPLE_RULES, rules_text
from aoc.readers import read_steps
from aoc.scheduler import CycleError, schedule, step_order


@st.composite
def rules(draw):
    """Return rules without a cycle, for short steps: at base 0 these often end together."""
    order = draw(st.permutations("ABCDEFGHIJ"))
    pairs = st.lists(st.integers(0, 9), min_size=2, max_size=2, unique=True).map(sorted)
    chosen = draw(st.lists(pairs, min_size=1, max_size=20))
    return rules_text(" ".join(order[first] + order[then] for first, then in chosen))


def assert_like_oracle(text, workers, base):
    steps, needs = read_steps(text), oracles.needs_of(text)
    plan, jobs = schedule(steps, workers=workers, base=base), oracles.jobs(needs, workers, base)
    assert steps == needs
    assert step_order(steps) == oracles.order(needs)
    assert [job[:4] for job in plan.jobs] == jobs
    assert plan.seconds == max(end for *_, end in jobs)
    for index, job in enumerate(plan.jobs):
        done = {step for step, *_, end in jobs if end <= job.start}
        assert list(job.ready) == sorted(step for step, *_ in jobs[index:] if needs[step] <= done)


@settings(max_examples=300)
@given(rules(), st.integers(1, 4), st.sampled_from([0, 0, 0, 1, 7]))
def test_events_are_like_the_ticking_clock(text, workers, base):
    assert_like_oracle(text, workers, base)


@pytest.mark.parametrize("workers", [1, 2, 5, 26])
@pytest.mark.parametrize("seed", range(3))
def test_full_size(seed, workers):
    assert_like_oracle(realistic_rules(seed), workers, 60)


def test_example():
    steps = read_steps(EXAMPLE_RULES)
    assert step_order(steps) == "CABDFE"
    assert schedule(steps, workers=2, base=0).seconds == 15
    assert schedule(steps).seconds == 253


def test_huge_settings():
    plan = schedule(read_steps(EXAMPLE_RULES), workers=10**30, base=10**9)
    assert plan.seconds == 4 * 10**9 + 3 + 1 + 4 + 5


def test_a_step_need_not_be_a_key():
    assert step_order({"A": ["C", "B"]}) == "BCA"
    assert schedule({}).seconds == 0


@pytest.mark.parametrize("pairs", ["AA", "AB BA", "ZA AB BC CA CD"])
def test_cycle_is_made_of_the_rules(pairs):
    with pytest.raises(CycleError) as caught:
        step_order(read_steps(rules_text(pairs)))
    cycle = caught.value.cycle
    assert len(cycle) > 1
    assert cycle[0] == cycle[-1]
    assert {first + then for first, then in pairwise(cycle)} <= set(pairs.split())


@pytest.mark.parametrize(
    ("name", "value"),
    [("workers", 0), ("workers", 1.5), ("workers", "2"), ("base", -1), ("base", 10**9 + 1)],
)
def test_bad_settings(name, value):
    with pytest.raises(ValueError, match=name):
        schedule({"A": "B"}, **{name: value})


@pytest.mark.parametrize("steps", [EXAMPLE_RULES, {"AB": []}, {"A": ["b"]}, {"A": 1}, None])
def test_bad_steps(steps):
    with pytest.raises(ValueError, match="read_steps"):
        step_order(steps)
