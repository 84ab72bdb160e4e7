"""papergen rules"""

import click

from papergen.cli import terminal
from papergen.cli.options import option, subcommand
from papergen.game.mends import counted, listed
from papergen.game.rules import Rules
from papergen.game.variants import VARIANTS
from papergen.jobs.which_game import DEFAULT_RULES
from papergen.language.rules import how_to_play
from papergen.language.units import summary
from papergen.language.voice import ENGLISH
from papergen.maps.code import RULE_SETS
from papergen.reading.rulefile import built_in, rules_and_text


@subcommand("rules", "classic", "classic --toml > house.toml")
@click.argument("name", metavar="[NAME|FILE]", required=False)
@option("--toml", help="Print the rule file, to start your own from.")
def command(name: str | None, toml: bool) -> None:
    """List the rule sets, or explain one."""
    if name is None and not toml:
        for each in RULE_SETS:
            terminal.say(f"{each:<14}{_outline(built_in(each))}")
        terminal.say(f"\nVariants: {listed(VARIANTS)}. For more: papergen rules {DEFAULT_RULES}")
        return
    name = DEFAULT_RULES if name is None else name
    rules, text = rules_and_text(name)
    if toml:
        terminal.say(text.rstrip())
        return
    terminal.say(f"{rules.name}: {_outline(rules)}\n", bold=True)
    for unit in rules.units:
        terminal.say(f"  {unit.letter}  {summary(ENGLISH, unit)}")
    for rule in how_to_play(ENGLISH, rules, land=rules.land > 0):
        terminal.say("\n" + click.wrap_text(f"{rule.heading}: {rule.text}"))


def _outline(rules: Rules) -> str:
    ground = f"{rules.land}% land" if rules.land else "plain sea"
    return f"{rules.size[0]}×{rules.size[1]}, {ground}, {counted(len(rules.force), 'unit')}"
