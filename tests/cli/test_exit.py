"""The ways in which releases start papergen, and Python's own exit, keep the exit code."""

import subprocess
import sys

import pytest

from tests.helpers import process


def test_the_entry_point_of_the_first_release_still_runs():
    result = process("validate", "none.csv", script="from papergen.cli.main import main; main()")
    assert result.returncode == 2 and b"no such file" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full.")
@pytest.mark.parametrize(
    ("line", "code"), [("validate none.csv", 2), ("map --rules mini --seed LSA15-7-25Q", 0)]
)
def test_a_message_that_cannot_be_written_changes_no_exit_code(line, code, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = [sys.executable, "-m", "papergen", *line.split()]
    with open("/dev/full", "w") as full:
        assert subprocess.run(command, stdout=subprocess.DEVNULL, stderr=full).returncode == code
