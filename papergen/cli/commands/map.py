"""papergen map"""

from papergen.cli import terminal
from papergen.cli.drawing import draw, say_how_a_picture_was_read
from papergen.cli.options import (
    force_option,
    game_options,
    json_option,
    language_option,
    option,
    subcommand,
)
from papergen.game.game import Game
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.records import map_record
from papergen.language.captions import game_title
from papergen.language.fit import flaw_words, length_words, why_no_fit
from papergen.language.voice import ENGLISH
from papergen.solving.fitting.fit import fit, flaws
from papergen.writing.files import PRINTED, Output


@subcommand("map", "--seed 7", "--choices 12 -o maps.pdf", "--map coast.png --size 20 -o coast.txt")
@option("-o", "--output", metavar="FILE", help="Also write it as .txt, .csv, .png or .pdf.")
@option("--choices", type=int, metavar="N", help="Print a page of up to 24 maps to choose from.")
@language_option()
@force_option
@json_option
@game_options
def command(
    games: GameFinder,
    output: str | None,
    choices: int | None,
    language: str,
    force: bool,
    as_json: bool,
) -> None:
    """Show a map and its game code, and whether the force fits on it."""
    if choices is not None:
        _offer(games, choices, output, language, as_json)
        return
    kinds = (".txt", ".csv", *PRINTED)
    target = None if output is None else Output(output, kinds, games.files, force=force)
    game = games.new()
    answer = fit(game.map, game.rules)
    say_how_a_picture_was_read(game, games.options.map)
    warnings = _write(game, target, language) if target else []
    if as_json:
        terminal.say_json(map_record(game, answer))
    else:
        terminal.say(f"{game_title(ENGLISH, game)} (# is land, . is sea)")
        draw(game, {})
        terminal.say(f"Game code: {game.code}")
        terminal.say(why_no_fit(answer, game) or f"The whole force fits. {length_words(game)}")
    if target:
        terminal.wrote([target.path], warnings, aside=as_json)
    if answer.verdict != "fits":
        raise SystemExit(1)
    for warning in flaw_words(flaws(game), game):
        terminal.warn(warning)


def _write(game: Game, output: Output, language: str) -> list[str]:
    """Returns any warnings."""
    if output.kind in PRINTED:
        from papergen.jobs.map import print_map

        return print_map(game, language, output).warnings
    from papergen.writing.tables import encoded, map_csv, map_text

    output.write(encoded(map_csv(game.map) if output.kind == ".csv" else map_text(game.map)))
    return []


def _offer(games: GameFinder, count: int, path: str | None, language: str, as_json: bool) -> None:
    from papergen.jobs.map import offer_maps  # It loads reportlab.

    offered, printout = offer_maps(games, count, path, language)
    for number, game in enumerate(offered, 1):
        if as_json:
            terminal.say_json(map_record(game, fit(game.map, game.rules)))
        else:
            terminal.say(f"{number:>2}  {game.code}")
    terminal.wrote(*printout, aside=as_json)
    if not as_json:
        same = ", and the same files" if games.files else ""
        terminal.say(f"Print the one you like with its code{same}: papergen kit --game CODE")
