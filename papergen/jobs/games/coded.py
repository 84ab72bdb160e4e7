"""The game that a code stands for, and what to say of a code that stands for none."""

from collections.abc import Iterator

from papergen.codes.code import RULE_SETS, decode, encode, has_no_slip, tidy
from papergen.codes.recipes import (
    game_of,
    map_of,
    with_variants,
)
from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game, Recipe
from papergen.game.wording import listed, quoted
from papergen.jobs.games.contradictions import contradicting_option
from papergen.jobs.games.own_files import OwnFiles
from papergen.jobs.options.game import GameOptions
from papergen.language.voice import ENGLISH
from papergen.reading.gamefiles.rulefile import built_in


def coded_game(own: OwnFiles, typed: str) -> Game:
    """A code's game, with any variants that the options or the rule file add to it."""
    code, options = tidy(typed), own.options
    _require_own_files(code, options)
    if not (game := _rebuilt(code, own)):
        own = own.with_western_rules()
        game = _rebuilt(code, own)
    if not game:
        raise _mistyped(code, own)
    _refuse_contradiction(game, own)
    if options.rules and game.recipe.rule_set in (None, own.built_in_as):
        # Even a copy of a built-in rule set may bring its own note and pictures.
        game = game_of(game.recipe, own.rule_set, game.map)
    variants = options.variants + (own.rule_set.variants if options.rules else ())
    return own.attached_to(with_variants(game, variants))


def exactly_coded_game(own: OwnFiles, typed: str) -> Game:
    """A code's game, to which neither the options nor the rule file may add a variant."""
    code, game = tidy(typed), coded_game(own, typed)
    if game.code == code:
        return game
    in_code = recipe_in(code).variants
    added = next(name for name in game.recipe.variants if name not in in_code)
    asker = option_name("variants") if added in own.options.variants else "the rule file"
    raise PapergenError(
        f"The game {code} does not have {added}, which {asker} asks for. "
        f"Leave that out, or use the code {game.code}, which is the same map with it."
    )


def recipe_in(code: str) -> Recipe:
    """The recipe that a code spells out, without making its map. A mistyped code is refused."""
    if (recipe := decode(code)) and has_no_slip(code):
        return recipe
    raise _mistyped(code, OwnFiles(GameOptions()))


def require_agreement(game: Game, code: str) -> None:
    """Refuse a file's code unless it has the game's rules, map and labels, and no more variants."""
    recipe = recipe_in(code)
    if (
        not set(recipe.variants) <= set(game.recipe.variants)
        or recipe.labels != game.recipe.labels
        or encode(recipe, game.rule_set, game.map) != code
    ):
        raise PapergenError(
            f"it carries the code {code}, but the game asked for is {game.code}. "
            "Use the file's own game, or mend the code in the file."
        )


def _require_own_files(code: str, options: GameOptions) -> None:
    """Refuse a fingerprint that comes without the files that its game was made from."""
    recipe = decode(code)
    if recipe and (lacking := list(_files_lacking(recipe, options))):
        raise PapergenError(
            f"{code} is the fingerprint of a game made from someone's own files. "
            f"Add {listed(lacking)}."
        )


def _files_lacking(recipe: Recipe, options: GameOptions) -> Iterator[str]:
    """The options that must be added to give the recipe its rule file and its map."""
    if not recipe.rule_set and not options.rules:
        yield option_name("rules", "FILE.toml")
    if recipe.own_map and not options.map:
        yield option_name("map", "FILE")


def _rebuilt(code: str, own: OwnFiles) -> Game | None:
    """Make a code's game afresh. It is None unless that game gives the very same code."""
    recipe = decode(code)
    if not recipe or any(_files_lacking(recipe, own.options)):
        return None
    rule_set = built_in(recipe.rule_set) if recipe.rule_set else own.rule_set
    terrain = own.map(recipe.size) if recipe.own_map else map_of(recipe, rule_set)
    if encode(recipe, rule_set, terrain) != code:
        return None
    return game_of(recipe, rule_set._replace(variants=()), terrain)  # The code lists its variants.


def _mistyped(code: str, own: OwnFiles) -> PapergenError:
    """The error for a code that fails its check. If just one code is a typo away, it is named."""
    from papergen.codes.typos import nearby_codes  # Only mistakes need it.

    if code.lower() in RULE_SETS:
        rules = option_name("rules", code.lower())
        return PapergenError(f"{quoted(code)} is a rule set, and not a game code. Use {rules}.")
    meant = [nearby for nearby in nearby_codes(code) if _rebuilt(nearby, own)]
    recipe = decode(code)
    if not meant and recipe and recipe.has_own_files:
        return PapergenError(
            f"These files do not make the game {code}. Use the very files that it was printed "
            "from, and check the code against the sheet."
        )
    guess = f"Did you mean {meant[0]}? " if len(meant) == 1 else ""
    return PapergenError(
        f"{quoted(code)} is not a game code. {guess}Compare it, character by character, with "
        "the one at the top right of the sheet, or ask for it again. "
        "Keep its dashes, and mind 0 and O."
    )


def _refuse_contradiction(game: Game, own: OwnFiles) -> None:
    """Refuse an option that says something other than the game's code does."""
    if keyword := contradicting_option(game, own):
        from papergen.language.captions import game_title  # Only mistakes need it.

        raise PapergenError(
            f"{option_name(keyword)} does not agree with the game {game.code} "
            f"({game_title(ENGLISH, game)}). Leave one of them out."
        )
