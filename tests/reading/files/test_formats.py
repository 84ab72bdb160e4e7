"""Bytes become the text that was typed, or are refused by their real name."""

import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from papergen import PapergenError
from papergen.reading.files.source import decode
from tests.helpers import CLASSIC, CLEAN, DATA, GRID, refusal, run, saved

WESTERN = ["Zoë", "José", "Müller’s", "Cuirassé", "10×10", "Søren – Åsa", "é", "ß"]
OTHERS = ["Иван", "Łódź", "№ 2", "海"]


def typed(words):
    return st.builds(
        lambda before, body, after: " ".join(before) + "\n" + body + " ".join(after),
        st.lists(st.sampled_from(words), max_size=2),
        st.sampled_from([CLEAN, GRID, "A1\n", ""]),
        st.lists(st.sampled_from(words), max_size=2),
    )


@settings(max_examples=200)
@given(typed(WESTERN + OTHERS), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]))
def test_unicode_as_editors_save_it(text, encoding):
    assert decode(text.encode(encoding)).text == text


@settings(max_examples=200)
@given(typed(WESTERN))
def test_windows_1252(text):
    assert decode(text.encode("cp1252")).text == text


@settings(max_examples=200)
@given(typed(WESTERN + OTHERS), st.sampled_from(["utf-16-le", "utf-16-be"]))
def test_utf_16_with_no_mark_is_read_or_refused_with_advice(text, encoding):
    text = CLASSIC + text
    try:
        assert decode(text.encode(encoding)).text == text
    except PapergenError as error:
        assert "in UTF-8" in str(error)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_at_the_end_of_a_long_file(encoding):
    text = "Ann,A1\n" * 100_000 + "Zoë,B2\n"
    assert decode(text.encode(encoding)).text == text


@pytest.mark.parametrize("start", ["OTTO", "BM", "MZ", "ID3", "PAR1", "<b>"])
def test_text_that_starts_like_a_binary_format(start):
    text = f"{start},Zoë\n{CLASSIC}"
    assert decode(text.encode()).text == text


def zipped(**parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def picture(kind):
    file = io.BytesIO()
    Image.new("RGB", (9, 9)).save(file, kind)
    return file.getvalue()


HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"
NOT_TEXT = {
    "rich text (RTF). Save it as plain text": b"{\\rtf1\\ansi " + CLASSIC.encode() + b"}",
    "a PDF": b"%PDF-1.4\n",
    "a Word document": zipped(**{"word/document.xml": "<w/>"}),
    "a Writer document": zipped(mimetype="application/vnd.oasis.opendocument.text"),
    "a Numbers or Pages document": zipped(**{"Index/Document.iwa": "x"}),
    "a binary Excel workbook": zipped(**{"xl/workbook.bin": "x"}),
    "a compressed archive": zipped(**{"mine.csv": CLASSIC}),
    "a picture (HEIC)": HEIC + bytes(3 * 2**20),
    "a picture (GIF)": picture("GIF"),
    "a picture (BMP)": picture("BMP"),
    "a picture (TIFF)": picture("TIFF"),
    "a drawing (SVG)": b'<?xml version="1.0"?>\n<!-- ours -->\n<svg width="9"/>',
    "a web page": b"<!DOCTYPE html>\n<html><table><tr><td>Carrier<td>A1-E1</table>",
    "a web page (": b"<!-- saved -->\n<!DOCTYPE HTML>\n<P>Carrier A1-E1<svg/>",
    "a web page (H": "<meta charset=utf-16><div>Carrier A1-E1</div>".encode("utf-16"),
    "a web page (HT": b'<?xml version="1.0"?>\n<html xmlns="x"><p>Carrier A1-E1</p></html>',
    "a web page (HTML)": b"MIME-Version: 1.0\r\nContent-Type: multipart/related\r\n\r\n<html>",
    "an XML file": b'<?xml version="1.0"?>\n<Workbook/>',
    "an old Excel workbook (.xls)": (DATA / "workbooks" / "old.xls").read_bytes(),
    "not a text file": bytes(range(256)),
}


@pytest.mark.parametrize("name", NOT_TEXT)
def test_what_is_not_text_is_named(name):
    assert f"it is {name}" in refusal(NOT_TEXT[name])
    assert f"it is {name}" in run("rules", saved(NOT_TEXT[name], "house.toml"), code=2).stderr


@pytest.mark.parametrize("flag", ["--class-list", "--labels", "--map"])
def test_a_web_page_is_named_whatever_it_is_given_as(flag):
    page = saved("<BODY>\n<ul><li>Ann</li>\n<li>Ben</li></ul>", "list.xls")
    assert "it is a web page (HTML)" in run("kit", flag, page, code=2).stderr
