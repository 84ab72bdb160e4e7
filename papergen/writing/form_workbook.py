"""The blank form as .xlsx: square cells, shaded land, and the units' letters beside the grid."""

from datetime import datetime
from io import BytesIO

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from papergen.game.game import Game
from papergen.game.grid import Map
from papergen.language.captions import MY_FORCES
from papergen.language.forms import COLOURS, form_notes, stamps
from papergen.language.voice import Voice

_CELL = 28  # pixels
_LETTER = 9  # pixels, at most
_CENTRED = {"align": "center", "valign": "vcenter", "bold": True}
_SQUARE = {**_CENTRED, "border": 1, "border_color": "#8894A2", "num_format": "@"}  # @ is text.
_LAND = {**_SQUARE, "bg_color": "#E8D29A"}
_SEA = {**_SQUARE, "bg_color": "#ECF6FC"}
_NOTE = {"valign": "vcenter"}
_LARGEST_GRID = "A1:BA53"  # the cells of the largest map, with its labels
_ON_SCREEN_AND_PAPER = 2  # where xlsxwriter is to hide the gridlines
_CREATED = datetime(2000, 1, 1)  # With a fixed date, the same game gives the same bytes.


def form_xlsx(voice: Voice, game: Game) -> bytes:
    """The blank form as a workbook: a labelled grid at the top left, and notes on its right."""
    file = BytesIO()
    with Workbook(file, {"in_memory": True, "strings_to_formulas": False}) as workbook:
        workbook.set_properties({"created": _CREATED})
        sheet = workbook.add_worksheet(voice.say(MY_FORCES))
        _set_up_page(sheet)
        _write_labels(workbook, sheet, voice, game.map)
        _shade_squares(workbook, sheet, game.map)
        _write_notes(workbook, sheet, voice, game)
    return file.getvalue()


def _set_up_page(sheet: Worksheet) -> None:
    """Hide what would distract from the grid, and make the sheet print on one page."""
    sheet.hide_gridlines(_ON_SCREEN_AND_PAPER)
    sheet.hide_row_col_headers()  # They are one place off from the game's labels.
    sheet.ignore_errors({"number_stored_as_text": _LARGEST_GRID})
    sheet.set_landscape()
    sheet.fit_to_pages(1, 1)


def _write_labels(workbook: Workbook, sheet: Worksheet, voice: Voice, terrain: Map) -> None:
    """Write the labels in the first row and column, and size the grid's cells to hold them."""
    across = [voice.labels.column_name(column) for column in range(terrain.width)]
    down = [voice.labels.row_name(row) for row in range(terrain.height)]
    sheet.set_column_pixels(0, 0, _width_for(down))
    sheet.set_column_pixels(1, terrain.width + 1, _width_for(across))
    for row in range(terrain.height + 1):
        sheet.set_row_pixels(row, _CELL)
    centred = workbook.add_format(_CENTRED)
    for column, text in enumerate(across, 1):
        sheet.write_string(0, column, text, centred)
    for row, text in enumerate(down, 1):
        sheet.write_string(row, 0, text, centred)


def _width_for(labels: list[str]) -> int:
    """The width of a column that holds these labels, in pixels. Short ones leave it square."""
    return max(_CELL, _LETTER * max(map(len, labels)))


def _shade_squares(workbook: Workbook, sheet: Worksheet, terrain: Map) -> None:
    """Give each square's empty cell a border, and the colour of land or sea."""
    land, sea = workbook.add_format(_LAND), workbook.add_format(_SEA)
    for square in terrain:
        colour = land if terrain.is_land(square) else sea
        sheet.write_blank(square.row + 1, square.column + 1, None, colour)


def _write_notes(workbook: Workbook, sheet: Worksheet, voice: Voice, game: Game) -> None:
    """Write the instructions, the units' letters and the stamps, in a column beside the grid."""
    colours = [voice.say(COLOURS)] if game.map.has_land else []
    notes = [*form_notes(voice, game), *colours, *stamps(voice)]
    column = game.map.width + 2  # past the row labels, the grid and one empty column
    sheet.set_column(column, column, max(map(len, notes)))
    style = workbook.add_format(_NOTE)
    for row, text in enumerate(notes):
        sheet.write_string(row, column, text, style)
