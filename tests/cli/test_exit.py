"""The ways in which releases start papergen, and Python's own exit, keep the exit code."""

import os
import signal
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


def test_ctrl_c_while_loading_gives_no_traceback():
    script = """
import sys
class Interrupter:
    def find_spec(name, *_):
        if name == "click":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupter)
from papergen.__main__ import main
main()
"""
    result = process("rules", script=script)
    assert (result.returncode, result.stderr) == (130, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="It needs signals.")
def test_a_signal_to_stop_leaves_no_draft():
    script = """
import os, signal
from papergen.writing.files import Output
os.makedirs = lambda *_, **__: os.listdir() and signal.raise_signal(signal.SIGTERM)
Output("kit.pdf", [".pdf"], []).write_pages([b"kit"], {"player1.csv": b"force"})
"""
    assert process(script=script).returncode == -signal.SIGTERM
    assert sorted(os.listdir()) == ["kit.pdf", "player1.csv"]


def test_rules_are_sent_in_utf8_where_the_encoding_lacks_their_letters():
    sent = process("rules", "mini", "--language", "ru", env={"PYTHONIOENCODING": "cp1252"})
    assert "Крейсер" in sent.stdout.decode() and not sent.stderr
