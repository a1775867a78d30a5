"""The schedule as a picture that plays itself.

The finished chart is drawn once. Each event is a frame on top of it, which veils the future and
names the ready and done steps. CSS shows the frames in turn; without it, only the last shows.
"""

from itertools import accumulate, count, pairwise

from aoc.scheduler import Job, Schedule, Sleigh
from aoc.views.day07 import Event, events, lanes, settings_text
from aoc.views.drawing import FAINT_INK, INK, RULE, counted, svg_document, svg_text

WIDTH, MARGIN, LEFT, RIGHT, TOP = 880, 24, 100, 832, 76
BAR, LETTER, DIGIT = 24, 15, 8  # A bar's height, and the room for a letter and for a digit.
PAUSE = 4  # The finished chart stays for this many frames.
FRAME_SECONDS = 0.8
CRITICAL = f'fill="#f7b84b" stroke="{INK}" stroke-width="1.5"'
ORDINARY = 'fill="#cfe3f6" stroke="#7ba7cf"'
HALO = 'stroke="#fff" stroke-width="4" paint-order="stroke"'  # Keeps lines off a letter.
CENTRED, FAINT = 'text-anchor="middle"', f'fill="{FAINT_INK}"'


def svg(puzzle: Sleigh, plan: Schedule, path: list[Job]) -> str:
    """Return the picture."""
    chart, frames = _Chart(plan, path), events(plan)
    title = f"Part 2: {counted(plan.seconds, 'second')}"
    body = [
        _animation(len(frames)),
        svg_text(MARGIN, 36, title, 'font-size="18" font-weight="bold"'),
        svg_text(MARGIN, 57, settings_text(puzzle, plan), FAINT),
        f'<rect x="{RIGHT - 112}" y="24" width="26" height="14" rx="3" {CRITICAL}/>',
        svg_text(RIGHT - 78, 36, "Critical path"),
        *chart.axis(),
        *chart.links(),
        *(chart.bar(job) for job in plan.jobs),
    ]
    for row, name in enumerate(["Second", "Ready", "Running", "Done"]):
        body.append(svg_text(MARGIN, chart.status_y(row), name, FAINT))
    for index, event in enumerate(frames[:-1]):
        delay = f"animation-delay:{index * FRAME_SECONDS:.1f}s"
        body.append(f'<g class="frame" opacity="0" style="{delay}">')
        body += [chart.veil(event), chart.status(event), "</g>"]
    body.append(f'<g class="last">{chart.status(frames[-1])}</g>')
    return svg_document(WIDTH, chart.status_y(3) + MARGIN, title, body)


def _animation(frames: int) -> str:
    """Return CSS that shows each frame in turn, rests on the last, and starts again."""
    turns = frames - 1 + PAUSE
    timing = f"{turns * FRAME_SECONDS:.1f}s step-end infinite"
    return f"""<style>
@keyframes frame {{ 0% {{ opacity: 1 }} {1 / turns:.4%}, 100% {{ opacity: 0 }} }}
@keyframes last {{ 0% {{ opacity: 0 }} {(frames - 1) / turns:.4%}, 100% {{ opacity: 1 }} }}
@media (prefers-reduced-motion: no-preference) {{
  .frame {{ animation: frame {timing} }}
  .last {{ animation: last {timing} }}
}}
</style>"""


def _spread(places: list[int]) -> list[int]:
    """Return rising places for letters, moved just enough to stand apart and inside the chart."""
    moved = accumulate(places, lambda before, place: max(place, before + LETTER))
    return [min(place, RIGHT - LETTER * (len(places) - n)) for n, place in enumerate(moved, 1)]


class _Chart:
    """Where each second and worker is, and the parts that are drawn there."""

    def __init__(self, plan: Schedule, path: list[Job]) -> None:
        self.seconds, self.path = plan.seconds, path
        # A bar too narrow for its letter has it above, moved clear of its neighbours' letters.
        self.raised: dict[Job, int] = {}
        self.bar_y: dict[int, int] = {}
        self.bottom = TOP
        for worker in lanes(plan):
            jobs = [job for job in plan.jobs if job.worker == worker]
            narrow = [job for job in jobs if self.x(job.end) - self.x(job.start) < LETTER]
            places = _spread([self.middle(job) for job in narrow])
            self.raised.update(zip(narrow, places, strict=True))
            self.bar_y[worker] = self.bottom + (26 if narrow else 4)
            self.bottom = self.bar_y[worker] + BAR + 4

    def x(self, second: int) -> int:
        return LEFT + round(second * (RIGHT - LEFT) / self.seconds)

    def middle(self, job: Job) -> int:
        return (self.x(job.start) + self.x(job.end)) // 2

    def status_y(self, row: int) -> int:
        return self.bottom + 56 + 21 * row

    def axis(self) -> list[str]:
        """Return the lanes' names, and round times with room between them up to the total."""
        room = len(str(self.seconds)) * DIGIT + 30
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if self.x(step) - LEFT >= room)
        ticks = [tick for tick in range(0, self.seconds, step) if RIGHT - self.x(tick) >= room]
        parts = [svg_text(MARGIN, y + 17, f"Worker {n}", FAINT) for n, y in self.bar_y.items()]
        for tick in [*ticks, self.seconds]:
            parts.append(f'<path d="M{self.x(tick)} {TOP}V{self.bottom + 6}" stroke="{RULE}"/>')
            parts.append(svg_text(self.x(tick), self.bottom + 21, tick, f"{CENTRED} {FAINT}"))
        return parts

    def links(self) -> list[str]:
        """Return a line wherever the critical path changes lane."""
        return [
            f'<path d="M{self.x(job.start)} {self.bar_y[earlier.worker] + BAR // 2}'
            f'V{self.bar_y[job.worker] + BAR // 2}" stroke="{INK}" stroke-width="1.5"/>'
            for earlier, job in pairwise(self.path)
            if earlier.worker != job.worker
        ]

    def bar(self, job: Job) -> str:
        """Return a job's bar and letter."""
        left, top, middle = self.x(job.start), self.bar_y[job.worker], self.middle(job)
        style = CRITICAL if job in self.path else ORDINARY
        bar = (
            f'<rect x="{left}" y="{top}" width="{self.x(job.end) - left}" height="{BAR}" rx="3" '
            f"{style}><title>{job.step}: {job.start} to {job.end}</title></rect>"
        )
        if job not in self.raised:
            return bar + svg_text(middle, top + 17, job.step, CENTRED)
        leader = f'<path d="M{middle} {top}L{self.raised[job]} {top - 9}" stroke="{FAINT_INK}"/>'
        return bar + leader + svg_text(self.raised[job], top - 12, job.step, f"{CENTRED} {HALO}")

    def veil(self, event: Event) -> str:
        """Return a veil over the future, a line for now, and the running jobs on top."""
        now = self.x(event.second)
        return (
            f'<path d="M{now} {TOP}H{WIDTH - 2}V{self.bottom}H{now}z" fill="#fff" opacity="0.8"/>'
            f'<path d="M{now} {TOP - 6}V{self.bottom + 6}" stroke="#d1352b" stroke-width="2"/>'
            + "".join(self.bar(job) for job in event.running)
        )

    def status(self, event: Event) -> str:
        """Return the second, and the ready, running and done steps."""
        steps = (event.ready, [job.step for job in event.running], event.done)
        values = [str(event.second), *(" ".join(group) or "-" for group in steps)]
        bold = 'font-weight="bold"'
        return "".join(
            svg_text(LEFT, self.status_y(n), text, bold) for n, text in enumerate(values)
        )
