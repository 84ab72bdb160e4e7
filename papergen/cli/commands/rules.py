"""papergen rules"""

import click

from papergen.cli import terminal
from papergen.cli.options import language_option, option
from papergen.cli.paths import from_home
from papergen.cli.subcommand import subcommand
from papergen.codes.code import RULE_SETS
from papergen.game.variants import VARIANTS
from papergen.jobs import rules
from papergen.jobs.options.game import DEFAULT_RULES

# In characters
_NAME_COLUMN = 14
_LINE = 79


@subcommand("rules", "classic", "salvo", "classic --toml > house.toml")
@click.argument("name", metavar="[NAME|FILE]", required=False)
@option("--toml", help="Print the rule file, to start your own from.")
@language_option()
def command(name: str | None, toml: bool, language: str) -> None:
    """List the rule sets and variants, or explain one."""
    terminal.use_utf8_unless_it_can_show(rules.sample_of(language))
    if toml:
        _send_rule_file(DEFAULT_RULES if name is None else from_home(name), language)
    elif name is None:
        _list_all(language)
    elif variant := rules.variant_called(name):
        _explain_variant(variant, language)
    else:
        _explain_rule_set(from_home(name), language)


def _send_rule_file(name: str, language: str) -> None:
    """Print the TOML of a built-in rule set or a rule file."""
    content, notes = rules.rule_file(name, language)
    terminal.send_file(content)
    for note in notes:
        terminal.warn(f"{name}: {note.worded()}")


def _list_all(language: str) -> None:
    """Print a line on each built-in rule set and each variant."""
    terminal.say("Rule sets, for --rules:", bold=True)
    for name in RULE_SETS:
        terminal.say(f"{name:<{_NAME_COLUMN}}{rules.rule_set_outline(name)}")
    terminal.say("\nVariants, for --variant:", bold=True)
    for name in VARIANTS:
        _say_variant(name, language)
    terminal.say(f"\nFor more: papergen rules {DEFAULT_RULES}")


def _say_variant(variant: str, language: str) -> None:
    """Print a variant's name, with what it does beside it."""
    text = rules.variant_outline(variant, language)
    terminal.say(click.wrap_text(text, _LINE, f"{variant:<{_NAME_COLUMN}}", " " * _NAME_COLUMN))


def _explain_variant(variant: str, language: str) -> None:
    """Print what a variant does, what it adds to the printed rules, and how to ask for it."""
    _say_variant(variant, language)
    if points := rules.points_added_by(variant, language):
        terminal.say(f"\nIn {DEFAULT_RULES}, the rules then say:")
    for point in points:
        terminal.say(click.wrap_text(point, _LINE, "- ", "  "))
    terminal.say(f"\nPlay it with: papergen kit --variant {variant}")


def _explain_rule_set(name: str, language: str) -> None:
    """Print the units and the whole rules of a built-in rule set or a rule file."""
    explanation = rules.explain(name, language)
    terminal.say(f"{explanation.title}\n", bold=True)
    for unit in explanation.units:
        terminal.say(f"  {unit}")
    for paragraph in explanation.paragraphs:
        terminal.say("\n" + click.wrap_text(paragraph))
    for note in explanation.notes:
        terminal.warn(f"{name}: {note.worded()}")
