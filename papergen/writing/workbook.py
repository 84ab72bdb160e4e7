"""The blank form as .xlsx: square cells, shaded land, and the units' letters beside the grid."""

from datetime import datetime
from io import BytesIO

from xlsxwriter import Workbook

from papergen.game.game import Game
from papergen.language.captions import MY_FORCES
from papergen.language.forms import COLOURS, form_notes, stamps
from papergen.language.voice import Voice

_CELL = 28  # pixels
_LETTER = 9  # pixels, at most
_CENTRED = {"align": "center", "valign": "vcenter", "bold": True}
_SQUARE = {**_CENTRED, "border": 1, "border_color": "#8894A2", "num_format": "@"}


def form_xlsx(voice: Voice, game: Game) -> bytes:
    file, terrain = BytesIO(), game.map
    workbook = Workbook(file, {"in_memory": True, "strings_to_formulas": False})
    workbook.set_properties({"created": datetime(2000, 1, 1)})  # The same game, the same bytes.
    sheet = workbook.add_worksheet(voice.say(MY_FORCES))
    label = workbook.add_format(_CENTRED)
    land = workbook.add_format({**_SQUARE, "bg_color": "#E8D29A"})
    sea = workbook.add_format({**_SQUARE, "bg_color": "#ECF6FC"})
    note = workbook.add_format({"valign": "vcenter"})
    notes = form_notes(voice, game)
    if terrain.has_land:
        notes.append(voice.say(COLOURS))
    notes += stamps(voice)
    sheet.hide_gridlines(2)
    sheet.hide_row_col_headers()  # They are one place off from the game's labels.
    sheet.ignore_errors({"number_stored_as_text": "A1:BA53"})
    across = [voice.labels.column_name(column) for column in range(terrain.width)]
    down = [voice.labels.row_name(row) for row in range(terrain.height)]
    sheet.set_column_pixels(0, 0, _width_for(down))
    sheet.set_column_pixels(1, terrain.width + 1, _width_for(across))
    sheet.set_column(terrain.width + 2, terrain.width + 2, max(map(len, notes)))
    sheet.set_landscape()
    sheet.fit_to_pages(1, 1)
    for row in range(terrain.height + 1):
        sheet.set_row_pixels(row, _CELL)
    for column, text in enumerate(across, 1):
        sheet.write_string(0, column, text, label)
    for row, text in enumerate(down, 1):
        sheet.write_string(row, 0, text, label)
    for square in terrain:
        sheet.write_blank(
            square.row + 1, square.column + 1, None, land if terrain.is_land(square) else sea
        )
    for row, text in enumerate(notes):
        sheet.write_string(row, terrain.width + 2, text, note)
    workbook.close()
    return file.getvalue()


def _width_for(labels: list[str]) -> int:
    return max(_CELL, _LETTER * max(map(len, labels)))
