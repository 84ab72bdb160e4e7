"""The shots in a table, whether they were typed as a log or as a tracking grid."""

from collections.abc import Sequence

from papergen.game.errors import PapergenError
from papergen.game.game import Game
from papergen.game.notes import Note
from papergen.reading.files.table import Table, from_any_sheet
from papergen.reading.grids.form import is_grid
from papergen.reading.shots.log import Log, read_log
from papergen.reading.shots.players import BOTH_PLAYERS, number_of_file
from papergen.reading.shots.tracking import read_tracking_grid, tracking_marks
from papergen.reading.text.languages import naming_the_language
from papergen.reading.text.lexicon import Lexicon, lexicon_for
from papergen.reading.text.meanings import Topic
from papergen.reading.text.squares import example

NO_ORDER = (
    "it does not give the order of the shots. Name only the placement that was shot at, or type "
    "a log with the columns player,shot,said."
)
_WIDEST_LOG = 4  # columns


def read_shots(
    table: Table, game: Game, files: Sequence[str], language: str = "en"
) -> tuple[Log, list[Note]]:
    """The shots in a file, from whichever of its sheets has them, and the notes on it.

    `files` are the placements' names, without folder or suffix. They may say who is who.
    """
    lexicon = lexicon_for(game, table.stamps.language or language, Topic.SHOTS)
    with naming_the_language(table, lexicon):
        return from_any_sheet(
            table, lambda sheet: _from_sheet(sheet, lexicon, files), lexicon.is_an_attempt
        )


def _from_sheet(table: Table, lexicon: Lexicon, files: Sequence[str]) -> tuple[Log, list[Note]]:
    """The shots on one sheet. It must have some, and they must be in order for a whole game."""
    if not _is_shaped_like_a_log(table) and is_grid(table, tracking_marks(lexicon), lexicon):
        log, notes = read_tracking_grid(table, lexicon)
        log = log._replace(owner=number_of_file(files[0], lexicon.words))
    else:
        log, notes = read_log(table, lexicon, files)
    if not log.rows:
        like = f"1,{example(lexicon.labels)},hit"
        raise PapergenError(f'it has no shots in it. Type one on each row, like "{like}".')
    if len(files) == len(BOTH_PLAYERS) and not log.is_ordered:
        raise PapergenError(NO_ORDER)
    return log, notes


def _is_shaped_like_a_log(table: Table) -> bool:
    """Whether every row has a few cells, with the first two filled, as `1,JO,x` has.

    Such a table is a log, even if not one of its squares is typed rightly.
    """
    rows = [row.cells if table.separator else row.text.split() for row in table.rows if row.text]
    return all(1 < len(cells) <= _WIDEST_LOG and all(cells[:2]) for cells in rows)
