"""The variants, each a change to some field of the rules."""

from collections.abc import Callable, Iterable

from papergen.game.errors import PapergenError
from papergen.game.firing import Salvo
from papergen.game.rules import Rules
from papergen.game.wording import did_you_mean, listed, quoted


def _with_salvo(rules: Rules, salvo: Salvo) -> Rules:
    """The rules with this salvo. It is refused if the force has no unit to fire it."""
    if not salvo.opening_shots(rules.units):
        raise PapergenError(
            f"That salvo is fired by {salvo.fired_by}, and {quoted(rules.name)} has no "
            f"{salvo.fired_by}. Choose another variant or rule set."
        )
    return rules._replace(salvo=salvo)


# The order is FROZEN: a game code lists its variants in it.
VARIANTS: dict[str, Callable[[Rules], Rules]] = {
    "blockbuster": lambda rules: rules._replace(blockbuster=True),
    "salvo": lambda rules: _with_salvo(rules, Salvo("ships")),
    "gun-salvo": lambda rules: _with_salvo(rules, Salvo("guns")),
    "shoot-again": lambda rules: rules._replace(shoot_again=True),
    "three-shots": lambda rules: rules._replace(shots=3),
    "no-touch": lambda rules: rules._replace(touching="never"),
}
# These each set the number of shots in a turn, so a game may have only one of them.
SHOTS_PER_TURN = ("salvo", "gun-salvo", "shoot-again", "three-shots")


def variants_named(names: Iterable[str]) -> set[str]:
    """The variants that these typed names mean. An unknown name is refused."""
    wanted = {str(name).strip().lower() for name in names}
    if unknown := sorted(wanted - VARIANTS.keys()):
        name = unknown[0]
        raise PapergenError(f"There is no variant {quoted(name)}. {did_you_mean(name, VARIANTS)}")
    return wanted


def vary(rules: Rules, names: Iterable[str]) -> tuple[Rules, tuple[str, ...]]:
    """The rules under their own variants and these, and the names that changed something."""
    wanted = variants_named([*rules.variants, *names])
    _refuse_rivals(wanted, rules)
    applied = []
    for name, change in VARIANTS.items():
        if name in wanted and (changed := change(rules)) != rules:
            rules = changed
            applied.append(name)
    return rules, tuple(applied)


def _refuse_rivals(wanted: set[str], rules: Rules) -> None:
    """Refuse variants of which several set the shots per turn, such as salvo and three-shots."""
    rivals = [name for name in SHOTS_PER_TURN if name in wanted]
    if len(rivals) > 1:
        fixed = [name for name in rivals if name in rules.variants]
        mend = f"The rule file has {fixed[0]}. " if len(fixed) == 1 else ""
        raise PapergenError(f"{listed(rivals)} each set the shots per turn. {mend}Choose one.")
