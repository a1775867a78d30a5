import pytest
from click.testing import CliRunner
from hypothesis import settings

from aoc.cli import cli

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
def aoc(tmp_path, monkeypatch):
    """Run a command in this process, in an empty folder. `text` becomes its FILE."""
    monkeypatch.chdir(tmp_path)

    def invoke(*args, text=None):
        if text is not None:
            (tmp_path / "input.txt").write_bytes(text.encode() if isinstance(text, str) else text)
            args += ("input.txt",)
        return CliRunner().invoke(cli, args, prog_name="aoc", catch_exceptions=False)

    return invoke
