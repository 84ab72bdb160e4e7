"""papergen map"""

from papergen.cli import exits, terminal
from papergen.cli.drawing import draw, say_how_the_map_was_read
from papergen.cli.options import force_option, game_options, json_option, language_option, option
from papergen.cli.subcommand import subcommand
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.map import TriedMap, map_output, offer_maps, write_map
from papergen.language.captions import game_title
from papergen.language.voice import ENGLISH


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
    if choices is None:
        _show_one(games, output, language, force=force, as_json=as_json)
    else:
        _offer(games, choices, output, language, as_json=as_json)


def _show_one(
    games: GameFinder, path: str | None, language: str, *, force: bool, as_json: bool
) -> None:
    """Show one map, and write it if there is a path. Exit 1 if the force was not shown to fit."""
    output = None if path is None else map_output(path, games, force=force)
    tried = TriedMap.of(games.new())
    say_how_the_map_was_read(tried.game, games.options.map)
    written = write_map(tried.game, language, output) if output else None
    if as_json:
        _say_as_json(tried)
    else:
        _say_map(tried)
    if written:
        terminal.wrote(written.files, written.warnings, aside=as_json)
    if not tried.fits:
        raise SystemExit(exits.ANSWER_IS_NO)
    for warning in tried.warnings():
        terminal.warn(warning)


def _say_as_json(tried: TriedMap) -> None:
    """Print a map and whether the force fits, for programs."""
    from papergen.jobs.records import map_record  # Few runs need its start-up time.

    terminal.say_json(map_record(tried.game, tried.answer))


def _say_map(tried: TriedMap) -> None:
    """Print a map under its title, with its code and whether the force fits."""
    terminal.say(f"{game_title(ENGLISH, tried.game)} (# is land, . is sea)")
    draw(tried.game, {})
    terminal.say(f"Game code: {tried.game.code}")
    terminal.say(tried.conclusion())


def _offer(
    games: GameFinder, count: int, path: str | None, language: str, *, as_json: bool
) -> None:
    """Write a page of maps to choose from, and list their codes."""
    offered, written = offer_maps(games, count, path, language)
    for number, game in enumerate(offered, 1):
        if as_json:
            _say_as_json(TriedMap.of(game))
        else:
            terminal.say(f"{number:>2}  {game.code}")
    terminal.wrote(written.files, written.warnings, aside=as_json)
    if not as_json:
        same = ", and the same files" if games.files else ""
        terminal.say(f"Print the one you like with its code{same}: papergen kit --game CODE")
