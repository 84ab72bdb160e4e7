"""Every error and note can be reworded, and no result changes: no code looks inside a message.

Each command is run twice. The second time, every error and note is in a cipher that has no
letter, digit, space or colon for code to find. Deciphered, all that it gives must be the same.
"""

import csv
import io
import json
import re
from pathlib import Path

import pytest
import xlsxwriter

from papergen.game.errors import PapergenError
from papergen.game.notes import Note
from papergen.jobs import gradebook
from tests.helpers import CLASSIC, DATA, run, saved
from tests.reading.test_misreads import CASES, run_case

# Each printable ASCII character has a twin among Unicode's private ones.
PRIVATE = 0xE000
CIPHER = {code: PRIVATE + code for code in range(ord(" "), ord("~") + 1)}
PLAIN = {twin: code for code, twin in CIPHER.items()}
TWIN_IN_JSON = re.compile(r"\\ue0([2-7][0-9a-f])")


def reword_everything(patch):
    """Encipher each error's cause and its whole message, and each note as it is worded."""
    make_error, word_note = PapergenError.__init__, Note.worded

    def make_reworded_error(error, cause="", **where):
        make_error(error, cause.translate(CIPHER), **where)
        error.args = (str(error).translate(CIPHER),)

    patch.setattr(PapergenError, "__init__", make_reworded_error)
    patch.setattr(Note, "worded", lambda *note: word_note(*note).translate(CIPHER))


def deciphered(text):
    in_json = TWIN_IN_JSON.sub(lambda twin: json.dumps(chr(int(twin[1], 16)))[1:-1], text)
    return in_json.translate(PLAIN)


def is_reworded(text):
    return deciphered(text) != text


def outcome(result):
    """All that a run gave, as pieces of text: its exit code, its output and any marks."""
    marks = Path("marks.csv")
    rows = csv.reader(io.StringIO(marks.read_text("utf-8-sig"))) if marks.exists() else []
    cells = [cell for row in rows for cell in row]
    return [str(result.exit_code), result.stdout, result.stderr, *cells]


def reworded_outcome(command):
    """Run a command as it is and reworded, check that they agree, and return the reworded one."""
    usual = outcome(command())
    with pytest.MonkeyPatch.context() as patch:
        reword_everything(patch)
        reworded = outcome(command())
    assert not any(map(is_reworded, usual))
    assert list(map(deciphered, reworded)) == usual
    return reworded


@pytest.mark.parametrize("name", CASES)
def test_a_file_that_is_easy_to_misread_gives_the_same_result(name):
    _, stdout, stderr, *_ = reworded_outcome(lambda: run_case(CASES[name]))
    notes = json.loads(stdout or "{}").get("notes", [])
    assert all(map(is_reworded, notes))
    assert is_reworded(stderr) or "refusal" not in CASES[name]


def workbook(*sheets, hidden_row=None):
    """Each sheet is given as CSV."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        for text in sheets:
            sheet = book.add_worksheet()
            for index, line in enumerate(text.splitlines()):
                sheet.write_row(index, 0, line.split(","))
            if hidden_row is not None:
                sheet.set_row(hidden_row, options={"hidden": True})
    return file.getvalue()


LABELS = "across,down\nje,être\ntu,avoir\nil,aller\nnous,faire\nvous,dire\nils,voir\n"
PUPILS = "Name\nAnn Lee\nBen Roy\nCy Poe\nDee Fox\n"
FILES = {
    "ann.csv": CLASSIC,
    "5b/legal.csv": CLASSIC,
    "5b/copied.csv": f"{CLASSIC}Good luck everyone\n",
    "5b/overlap.csv": CLASSIC.replace("A9-B9", "A1-B1"),
    "5b/bad-line.csv": CLASSIC.replace("Cruiser,A5-C5", "Crusier,A5-D5"),
    "5b/german.csv": "Ship,Start,Way\nCarrier,A1,across\nCruiser,A3,senkrecht\n",
    "5b/scan.pdf": "%PDF-1.4",
    "5b/wrong-code.csv": f"LSA15-7-25X\n{CLASSIC}",
    "5b/two-sheets.xlsx": workbook("Crusier,A1-D1", "My fleet"),
    "5b/hidden.xlsx": (DATA / "workbooks" / "seen.xlsx").read_bytes(),
    "5b/locked.ods": (DATA / "workbooks" / "locked.ods").read_bytes(),
    "coast.png": (DATA / "pictures" / "white-sea.png").read_bytes(),
    "house.toml": "size = ten",
    "labels-twice.csv": LABELS.replace("tu,", "je,"),
    "labels-hidden.xlsx": workbook(LABELS, hidden_row=3),
    "labels-unheaded.xlsx": workbook("Our lesson", LABELS.replace("across", "who")),
    "pupils-hidden.xlsx": workbook(PUPILS, hidden_row=2),
    "pupils-spoilt.csv": PUPILS.replace("Ben Roy", "#NAME?"),
    "pupils-twice.xlsx": workbook(PUPILS, PUPILS.replace("Ann", "Eve")),
}
MARKING = "validate 5b --rules classic -o marks.csv --force"
COMMANDS = [
    MARKING,
    "validate 5b --rules classic",
    "validate 5b --rules classic --json",
    "validate 5b --rules classic --quiet",
    "validate ann.csv --rules classic --seal 222222-222222-222222 --summary",
    "validate ann.csv --rules house.toml --summary",
    "seal 5b/bad-line.csv --rules classic -o sealed.csv",
    "seal 5b/hidden.xlsx --rules mini -o sealed.csv",
    "referee 5b/bad-line.csv --rules classic",
    "referee ann.csv --rules classic",
    "map --map coast.png --rules mini",
    "map --rules mini --labels labels-twice.csv",
    "map --rules mini --labels labels-hidden.xlsx",
    "map --rules mini --labels labels-unheaded.xlsx",
    "kit --rules mini --parts rules --class-list pupils-hidden.xlsx",
    "kit --rules mini --class-list pupils-spoilt.csv",
    "kit --rules mini --class-list pupils-twice.xlsx",
    "place --seed 1 --size 6",
]
AT_THE_PROMPT = "A1\nA1\nZ99\nB2 banana\nblockbuster C3\nquit\n"


def reworded_outcome_of(line):
    Path("5b").mkdir()
    for name, content in FILES.items():
        saved(content, name)
    return reworded_outcome(lambda: run(*line.split(), code=None, input=AT_THE_PROMPT))


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_gives_the_same_result(line):
    assert any(map(is_reworded, reworded_outcome_of(line)))


def test_the_sample_reaches_the_hint_at_another_language():
    _, stdout, *_ = reworded_outcome_of(MARKING)
    assert "--language de" in deciphered(stdout) and "--language de" not in stdout


def test_code_that_looks_inside_a_message_is_caught(monkeypatch):
    def cut_from_the_message(report):
        return "".join(p.message.removeprefix(f"{report.file}: ") for p in report.problems[:1])

    monkeypatch.setattr(gradebook, "first_problem", cut_from_the_message)
    with pytest.raises(AssertionError):
        reworded_outcome_of(MARKING)
