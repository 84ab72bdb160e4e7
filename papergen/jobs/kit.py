"""From a game and an order, to the kit's files."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, tee
from typing import NamedTuple

from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game
from papergen.game.wording import listed, quoted
from papergen.jobs.games.finder import require_fit
from papergen.jobs.options.order import Order
from papergen.jobs.printouts import save
from papergen.jobs.seating import Say, matches, seating
from papergen.language import captions
from papergen.language.fit import flaw_words
from papergen.language.voice import Voice
from papergen.printing.draw.fonts import can_print
from papergen.printing.draw.pdf import Document, render
from papergen.printing.draw.style import Style
from papergen.printing.kit import Kit, Match
from papergen.solving.fitting.fit import flaws
from papergen.writing.files import PRINTED, Output, free_name

_SMALL_SQUARE = 5  # millimetres
# In a PDF's keywords, this marks a kit that cannot be printed again.
_UNREPEATABLE = "papergen-random-forces"


class Listener(NamedTuple):
    """How the caller hears of warnings, of how a file was read, and of progress."""

    warn: Say
    tell: Say
    progress: Callable[[Iterable[Match], int], Iterable[Match]] = lambda matches, _: matches


def make_kit(
    game: Game, path: str | None, order: Order, style: Style, listener: Listener
) -> tuple[list[str], Document]:
    """Write the kit. With no path, it is named after its code."""
    if order.solo and game.rules.salvo:
        raise PapergenError(
            "A salvo needs an opponent to shoot at your units. "
            f"Leave it out, or leave out {option_name('solo')}."
        )
    is_random = order.hides_forces and order.secret is None
    usual = f"battleships-{game.code}.pdf"
    inputs = [*game.origin.files, *filter(None, [order.class_list])]
    output = Output(path or (free_name(usual) if is_random else usual), PRINTED, inputs)
    require_fit(game)
    for warning in _warnings(game, order):
        listener.warn(warning)

    seated = seating(order, style.voice, listener.warn, listener.tell)
    games, forces = matches(game, order, seated), {}
    if order.save_forces is not None:
        games, to_save = tee(games)
        forces = _force_files(to_save, order.save_forces, style.voice)
    first = next(games)
    kit = Kit(first, order.parts, style, order.duplex, class_list=order.class_list is not None)
    if kit.cell < _SMALL_SQUARE and {"sheets", "tracking"} & set(order.parts):
        listener.warn(_too_small(kit.cell, style.paper))
    document = render(
        kit.pages(listener.progress(chain([first], games), len(seated))),
        f"{style.voice.say(captions.BATTLESHIPS)} {game.code}",
        language=style.voice.language,
        duplex=order.duplex,
        keywords=_UNREPEATABLE if is_random else "",
    )

    if path is None and (earlier := _unrepeatable_kit(output.path)):
        kept = free_name(usual)
        save(Output(kept, PRINTED, inputs), earlier)
        listener.warn(f"{usual} held random forces, so that kit was kept as {kept}.")
    files, warnings = save(output, document.pdf, beside=forces)
    for warning in warnings:
        listener.warn(warning)
    return files, document


def _warnings(game: Game, order: Order) -> Iterator[str]:
    yield from flaw_words(flaws(game, by_hand=not order.hides_forces), game)
    rules, labels = game.rules, game.labels
    if order.solo and (rules.shoot_again or rules.shots > 1):
        variant = "shoot-again" if rules.shoot_again else "three-shots"
        yield f"A solo game counts shots and has no turns, so {variant} changes nothing in it."
    texts = [
        rules.name,
        rules.note,
        *(text for unit in rules.units for text in (unit.name, unit.letter)),
        *map(labels.column_name, range(game.map.width)),
        *map(labels.row_name, range(game.map.height)),
    ]
    if lacking := [quoted(text) for text in texts if not can_print(text)]:
        yield (
            f"The font cannot print all of {listed(lacking)}, so ? stands for what it lacks. "
            "Use Latin, Greek or Cyrillic letters."
        )


def _too_small(cell: float, paper: str) -> str:
    mend = (
        f"a smaller {option_name('size')}"
        if paper == "a3"
        else f"A3 ({option_name('paper', 'a3')})"
    )
    return f"The squares are only {cell:.1f} mm wide: {mend} would be better."


def _force_files(games: Iterable[Match], folder: str, voice: Voice) -> dict[str, bytes]:
    from papergen.writing.tables import encoded, placement_csv

    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise PapergenError(f"{folder} is a file. Give {option_name('save_forces')} a folder.")
    files = {}
    for match in games:
        prefix = f"game{match.number}-" if match.number else ""
        for player in match.players:
            path = os.path.join(folder, f"{prefix}player{player.number}.csv")
            if os.path.lexists(path):
                raise PapergenError(
                    f"{path} exists, and may be the only copy of a force. "
                    f"Move it away, or give {option_name('save_forces')} another folder."
                )
            files[path] = encoded(placement_csv(voice, match.game, player.force))
    return files


def _unrepeatable_kit(path: str) -> bytes | None:
    with suppress(OSError), open(path, "rb") as file:
        pdf = file.read()
        return pdf if _UNREPEATABLE.encode() in pdf else None
    return None
