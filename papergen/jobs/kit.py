"""From a game and an order, to the kit's files."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, tee
from typing import NamedTuple

from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game
from papergen.jobs.games.finder import require_fit
from papergen.jobs.kit_warnings import game_warnings, small_squares_warning
from papergen.jobs.lessons import require_room_for_words, with_answers
from papergen.jobs.options.order import Order
from papergen.jobs.per_page import fitting_kit
from papergen.jobs.printouts import save
from papergen.jobs.seating import Say, Seating, matches, seating
from papergen.language import captions
from papergen.language.voice import Voice
from papergen.printing.draw.pdf import Document, render
from papergen.printing.draw.style import Style
from papergen.printing.kit import Kit
from papergen.printing.matches import Match
from papergen.writing.files import PRINTED, Output, free_name

# In a PDF's keywords, this marks a kit that cannot be printed again.
_UNREPEATABLE = "papergen-random-forces"


class Listener(NamedTuple):
    """How the caller hears of warnings, of how a file was read, and of progress."""

    warn: Say
    tell: Say
    # It is given the matches and their number, and hands them on one by one.
    progress: Callable[[Iterable[Match], int], Iterable[Match]] = lambda matches, _: matches


def make_kit(
    game: Game, path: str | None, order: Order, style: Style, listener: Listener
) -> tuple[list[str], Document]:
    """Write the kit, and return its files and its document. With no path, its code names it."""
    _refuse_solo_salvo(game, order)
    order = with_answers(order, game)
    inputs = [*game.origin.files, *filter(None, [order.class_list])]
    output = Output(path or _default_name(game, order), PRINTED, inputs)
    require_fit(game)
    for warning in game_warnings(game, order):
        listener.warn(warning)

    seated = seating(game, order, style.voice, listener.warn, listener.tell)
    games, forces = matches(game, order, seated.tables), {}
    if order.save_forces is not None:
        games, to_save = tee(games)
        forces = _force_files(to_save, order.save_forces, Voice.of(game, style.voice.language))
    document = _document(games, seated, order, style, listener)

    if path is None:
        _keep_unrepeatable_kit(output.path, inputs, listener.warn)
    written = save(output, document.pdf, beside=forces)
    for warning in written.warnings:
        listener.warn(warning)
    return written.files, document


def _refuse_solo_salvo(game: Game, order: Order) -> None:
    """Refuse a salvo in a solo game, where nothing could ever lessen the player's shots."""
    if order.solo and game.rules.salvo:
        raise PapergenError(
            "A salvo needs an opponent to shoot at your units. "
            f"Leave it out, or leave out {option_name('solo')}."
        )


def _default_name(game: Game, order: Order) -> str:
    """battleships-CODE.pdf. A kit with random forces takes a name that no file has yet."""
    name = f"battleships-{game.code}.pdf"
    return free_name(name) if order.is_unrepeatable else name


def _document(
    games: Iterator[Match], seated: Seating, order: Order, style: Style, listener: Listener
) -> Document:
    """Lay the kit out for the first of its games, and draw the pages of them all."""
    first = next(games)
    kit = _laid_out(first, order, style)
    require_room_for_words(first.game.words, order, style, partial(_laid_out, first))
    if warning := small_squares_warning(kit.cell, order, style.paper):
        listener.warn(warning)
    return render(
        kit.pages(listener.progress(chain([first], games), len(seated.tables)), seated.pupils),
        f"{style.voice.say(captions.BATTLESHIPS)} {first.game.code}",
        language=style.voice.language,
        duplex=order.duplex,
        keywords=_UNREPEATABLE if order.is_unrepeatable else "",
    )


def _laid_out(first: Match, order: Order, style: Style) -> Kit:
    """The kit's layout, for its first game."""
    lay_out = partial(
        Kit, first, order.parts, duplex=order.duplex, class_list=bool(order.class_list)
    )
    return fitting_kit(lay_out, order, style)


def _force_files(games: Iterable[Match], folder: str, voice: Voice) -> dict[str, bytes]:
    """The path and content of a file for each hidden force, such as game2-player1.csv.

    Nothing is written yet. A path that is taken is refused, since it may hold an earlier force.
    """
    from papergen.writing.tables import encoded, placement_csv  # Few kits need it.

    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise PapergenError(f"{folder} is a file. Give {option_name('save_forces')} a folder.")
    files = {}
    for match in games:
        prefix = f"game{match.number}-" if match.number else ""
        for player in match.players:
            path = os.path.join(folder, f"{prefix}player{player.number}.csv")
            _refuse_to_replace_force(path)
            files[path] = encoded(placement_csv(voice, match.game, player.force))
    return files


def _refuse_to_replace_force(path: str) -> None:
    """Refuse to save a force where there is a file already."""
    if os.path.lexists(path):
        raise PapergenError(
            f"{path} exists, and may be the only copy of a force. "
            f"Move it away, or give {option_name('save_forces')} another folder."
        )


def _keep_unrepeatable_kit(path: str, inputs: list[str], warn: Say) -> None:
    """If the kit about to be replaced cannot be printed again, copy it to a free name first."""
    try:
        with open(path, "rb") as file:
            earlier = file.read()
    except OSError:
        return
    if _UNREPEATABLE.encode() in earlier:
        kept = free_name(path)
        save(Output(kept, PRINTED, inputs), earlier)
        warn(f"{path} held random forces, so that kit was kept as {kept}.")
