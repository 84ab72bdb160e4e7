"""papergen map"""

from papergen.cli import terminal
from papergen.cli.drawing import draw, warn_of_a_blank_picture
from papergen.cli.options import force_option, game_options, json_option, option, subcommand
from papergen.game.game import Game
from papergen.jobs.options import GameOptions, paper_from
from papergen.jobs.records import map_record
from papergen.jobs.which_game import new_game
from papergen.language.captions import game_title
from papergen.language.fit import flaw_words, why_no_fit
from papergen.language.voice import ENGLISH, Voice
from papergen.maps.fitting.fit import fit, flaws
from papergen.writing import files


@subcommand("map", "--seed 7", "--map coast.png --size 20 -o coast.txt")
@option("-o", "--output", metavar="FILE", help="Also write it as .txt, .csv, .png or .pdf.")
@force_option
@json_option
@game_options
def command(options: GameOptions, output: str | None, force: bool, as_json: bool) -> None:
    """Show a map and its game code, and whether the force fits on it."""
    kind = "" if output is None else files.kind_of(output, (".txt", ".csv", *files.PRINTED), force)
    game = new_game(options)
    terrain, answer = game.map, fit(game.map, game.rules)
    warn_of_a_blank_picture(options.map, terrain)
    if output:
        _write(game, output, kind)
    if as_json:
        terminal.say_json(map_record(game, answer))
    else:
        terminal.say(f"{game_title(ENGLISH, game)} (# is land, . is sea)")
        draw(game, {})
        terminal.say(f"Game code: {game.code}")
        terminal.say(why_no_fit(answer, game.rules) or "The whole force fits.")
    if output:
        (terminal.tell if as_json else terminal.say)(f"Wrote {output}")
    if answer.verdict != "fits":
        raise SystemExit(1)
    for warning in flaw_words(flaws(terrain, game.rules), game):
        terminal.warn(warning)


def _write(game: Game, path: str, kind: str) -> None:
    if kind in files.PRINTED:
        from papergen.jobs.printouts import print_map
        from papergen.printing.draw.style import Style

        print_map(game, path, Style(paper_from(None), voice=Voice(game.labels)))
    else:
        from papergen.writing.tables import encoded, map_csv, map_text

        text = map_csv(game.map, game.labels) if kind == ".csv" else map_text(game.map)
        files.write(path, encoded(text))
