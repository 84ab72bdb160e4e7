"""papergen map"""

from papergen.cli import terminal
from papergen.cli.drawing import draw, warn_of_a_blank_picture
from papergen.cli.options import force_option, game_options, json_option, option, subcommand
from papergen.game.game import Game
from papergen.jobs import options as values
from papergen.jobs.options import GameOptions
from papergen.jobs.which_game import new_game
from papergen.maps.fitting.fit import fit, warnings
from papergen.writing import files
from papergen.writing.records import unit_records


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
        terminal.say_json(
            {
                "code": game.code,
                "width": terrain.width,
                "height": terrain.height,
                "rows": terrain.rows,
                "fit": answer.verdict,
                "example": unit_records(answer.example),
                "reason": answer.reason,
            }
        )
    else:
        terminal.say(f"{game.title} (# is land, . is sea)")
        draw(terrain, {})
        terminal.say(f"Game code: {game.code}")
        terminal.say(answer.reason or "The whole force fits.")
    if output:
        (terminal.tell if as_json else terminal.say)(f"Wrote {output}")
    if answer.verdict != "fits":
        raise SystemExit(1)
    for warning in warnings(terrain, game.rules):
        terminal.warn(warning)


def _write(game: Game, path: str, kind: str) -> None:
    if kind in files.PRINTED:
        from papergen.jobs.printouts import print_map

        print_map(game, path, values.paper_from(None))
    else:
        from papergen.writing.tables import encoded, map_csv, map_text

        files.write(path, encoded(map_csv(game.map) if kind == ".csv" else map_text(game.map)))
