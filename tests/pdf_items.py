"""The texts and paths that are drawn on a PDF page, for paper.py. Lengths are in points.

This asks pdfium's C interface, since pypdfium2's objects cost several times as much.
"""

import ctypes
from math import hypot
from typing import NamedTuple

import pypdfium2.raw as pdfium
from pypdfium2 import PdfMatrix

TEXT, PATH, FORM = pdfium.FPDF_PAGEOBJ_TEXT, pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_FORM
LONGEST_TEXT = 1000


class Item(NamedTuple):
    """One text or path. `placing` is the matrix of the forms that it lies within."""

    kind: int
    handle: object
    placing: PdfMatrix

    def bounds(self):
        """Its left, bottom, right and top, from the bottom left of the page."""
        edges = [ctypes.c_float() for _ in range(4)]
        pdfium.FPDFPageObj_GetBounds(self.handle, *edges)
        return self.placing.on_rect(*(edge.value for edge in edges))

    def scale(self):
        """How many times its own size it is drawn."""
        whole = _matrix(self.handle).multiply(self.placing)
        return hypot(whole.a, whole.b)

    def text(self, textpage):
        room = (pdfium.FPDF_WCHAR * LONGEST_TEXT)()
        length = pdfium.FPDFTextObj_GetText(self.handle, textpage, room, ctypes.sizeof(room))
        assert length <= ctypes.sizeof(room)
        return bytes(room)[:length].decode("utf-16-le").rstrip("\0")

    def font_size(self):
        """The size of a text as it appears on the page."""
        size = ctypes.c_float()
        pdfium.FPDFTextObj_GetFontSize(self.handle, size)
        return size.value * self.scale()

    def has_embedded_font(self):
        return bool(pdfium.FPDFFont_GetIsEmbedded(pdfium.FPDFTextObj_GetFont(self.handle)))

    def is_white(self):
        parts = [ctypes.c_uint() for _ in "rgba"]
        pdfium.FPDFPageObj_GetFillColor(self.handle, *parts)
        return all(part.value == 255 for part in parts)

    def thickness(self):
        """The thickness of a path's line before it is scaled, or 0 if the path is only filled."""
        fill, stroked, width = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
        pdfium.FPDFPath_GetDrawMode(self.handle, fill, stroked)
        pdfium.FPDFPageObj_GetStrokeWidth(self.handle, width)
        return width.value if stroked.value else 0

    def show(self, is_shown):
        """Say whether it is drawn when the page is rendered."""
        pdfium.FPDFPageObj_SetIsActive(self.handle, is_shown)


def items_on(page):
    """Everything on a pypdfium2 page, in the order of drawing."""
    count = pdfium.FPDFPage_CountObjects(page)
    handles = [pdfium.FPDFPage_GetObject(page.raw, index) for index in range(count)]
    return list(_unpacked(handles, PdfMatrix()))


def _unpacked(handles, placing):
    """The items, with each form (a drawing that is stored once) replaced by what it holds."""
    for handle in handles:
        kind = pdfium.FPDFPageObj_GetType(handle)
        if kind == FORM:
            count = pdfium.FPDFFormObj_CountObjects(handle)
            within = [pdfium.FPDFFormObj_GetObject(handle, index) for index in range(count)]
            yield from _unpacked(within, _matrix(handle).multiply(placing))
        else:
            yield Item(kind, handle, placing)


def _matrix(handle):
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(handle, matrix)
    return PdfMatrix.from_raw(matrix)
