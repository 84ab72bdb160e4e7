"""What a teacher's labels and words add to a kit."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game, WordTable
from papergen.game.labels import NAMES
from papergen.game.word_labels import Words
from papergen.game.wording import counted, listed, quoted
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.games.own_files import Warn, anchored
from papergen.jobs.options.order import PARTS_WITH_GRIDS, Order
from papergen.printing.draw.style import SMALLEST_TYPE, Style
from papergen.printing.kit import Kit
from papergen.printing.parts.square_words import SquareWords
from papergen.reading.files.source import shown

_HALVES = 2  # sheets on a page
_MOST_NAMED = 3  # words, in a message
LayOut = Callable[[Order, Style], Kit]


def with_answers(order: Order, game: Game) -> Order:
    """The order with the part "answers", if it names no parts and the labels have answers.

    Asking for that part is refused when there are none.
    """
    has_answers = isinstance(game.labels, Words) and bool(game.labels.answers)
    if "answers" in order.parts and not has_answers:
        raise PapergenError(
            f"The part answers prints the answers in a file of labels, and there are none. Give "
            f"{option_name('labels')} a grid with its cells filled in, or leave that part out."
        )
    if has_answers and order.usual_parts:
        return order._replace(parts=(*order.parts, "answers"))
    return order


def labels_as_read(labels: Words) -> str:
    """A line that shows how a file of labels was read, so that a slip is seen before printing."""
    across, down = (
        f"{len(side)} {way} ({quoted(side[0])} to {quoted(side[-1])})"
        for side, way in ((labels.across, "across"), (labels.down, "down"))
    )
    answers = counted(len(labels.answers), "answer") if labels.answers else "no answers"
    return f"Labels: {across} and {down}, with {answers}."


def words_as_read(words: WordTable) -> str:
    """A line that shows how a file of words was read."""
    filled = [word for row in words for word in row if word]
    return (
        f"Words: {len(filled)} in {len(words[0])}×{len(words)} squares "
        f"({quoted(filled[0])} to {quoted(filled[-1])})."
    )


def game_for_words(finder: GameFinder, path: str, warn: Warn) -> Game:
    """A new game with these words. They set its size, unless another option has done so."""
    options = finder.options
    words = _words_in(path, options.language, warn)
    has_size = options.code or options.size or options.map or options.labels not in (None, *NAMES)
    if not has_size:
        finder = GameFinder(options._replace(size=(len(words[0]), len(words))), warn)
    return _with_table(finder.new(), words, path)


def with_words(game: Game, path: str, language: str, warn: Warn) -> Game:
    """A game that is already made, with these words in its squares."""
    return _with_table(game, _words_in(path, language, warn), path)


def _words_in(path: str, language: str, warn: Warn) -> WordTable:
    """The words in a file. Any note on how it was read becomes a warning."""
    from papergen.reading.gamefiles.wordfile import read_words  # Few kits read a file.

    words, notes = read_words(path, language)
    for note in notes:
        warn(f"{shown(path)}: {note.worded()}")
    return words


def _with_table(game: Game, words: WordTable, path: str) -> Game:
    """The game with the words of this file, unless it has no square for each of them."""
    if game.labels.on_crossings:
        raise PapergenError(
            f"{option_name('words')} puts a word in each square, and coordinates are played on "
            f"points. Leave it out, or choose other {option_name('labels')}."
        )
    columns, rows = len(words[0]), len(words)
    if (columns, rows) != game.map.size:
        raise PapergenError(
            f"{shown(path)} has words for {columns}×{rows} squares, and the game has "
            f"{game.map.width}×{game.map.height}. Give the table one cell for each square, or "
            f"make a game with {option_name('size', f'{columns}x{rows}')}."
        )
    origin = game.origin._replace(files=(*game.origin.files, anchored(path)))
    return replace(game, words=words, origin=origin)


def require_room_for_words(words: WordTable, order: Order, style: Style, lay_out: LayOut) -> None:
    """Refuse words that do not fit their squares in the smallest type, and say what would."""
    if not words or PARTS_WITH_GRIDS.isdisjoint(order.parts):
        return
    squares = SquareWords(words, lay_out(order, style).smallest_cell)
    if not (misfits := squares.too_long()):
        return
    named = [quoted(word) for word in misfits[:_MOST_NAMED]]
    if others := misfits[_MOST_NAMED:]:
        named.append(counted(len(others), "other"))
    lines, letters = squares.room()
    mends = [f"use {listed(way)}" for way in _roomier_ways(words, order, style, lay_out)][:2]
    if lines:
        mends.append(f"keep to {counted(lines, 'line')} of about {letters} letters")
    raise PapergenError(
        f"{listed(named)} cannot fit a square of {squares.cell:.1f} mm at {SMALLEST_TYPE} pt, with "
        f"room for a pencil mark. To fit, {', or '.join([*mends, 'use a smaller table'])}."
    )


def _roomier_ways(
    words: WordTable, order: Order, style: Style, lay_out: LayOut
) -> Iterator[list[str]]:
    """The sets of options with which all the words would fit, the cheapest first."""
    large, a3 = option_name("large_print"), option_name("paper", "a3")
    ways = [
        ([large], style._replace(large_print=True)),
        ([a3], style._replace(paper="a3")),
        ([large, a3], style._replace(large_print=True, paper="a3")),
    ]
    whole_pages = order._replace(per_page=1)
    if order.per_page > _HALVES:
        halves = lay_out(order._replace(per_page=_HALVES), style)
        if not SquareWords(words, halves.smallest_cell).too_long():
            yield [option_name("per_page", str(_HALVES))]
    if order.per_page > 1:
        one = option_name("per_page", "1")
        ways = [([one, *options], roomier) for options, roomier in [([], style), *ways]]
    for options, roomier in ways:
        if not SquareWords(words, lay_out(whole_pages, roomier).smallest_cell).too_long():
            yield options
