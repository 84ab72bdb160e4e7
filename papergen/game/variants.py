"""The variants, each a change to some field of the rules."""

from collections.abc import Callable, Iterable

from papergen.game.errors import PapergenError
from papergen.game.firing import Salvo
from papergen.game.mends import did_you_mean, quoted
from papergen.game.rules import Rules


def _with_salvo(rules: Rules, salvo: Salvo) -> Rules:
    if rules.salvo:
        raise PapergenError("salvo and gun-salvo both set the shots per turn. Choose one of them.")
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
    "no-touch": lambda rules: rules._replace(touching="never"),
}


def vary(rules: Rules, names: Iterable[str]) -> tuple[Rules, tuple[str, ...]]:
    """The rules under the named variants, and those names that changed something, in order."""
    wanted = {str(name).strip().lower() for name in names}
    if name := min(wanted - VARIANTS.keys(), default=None):
        raise PapergenError(f"There is no variant {quoted(name)}. {did_you_mean(name, VARIANTS)}")
    applied = []
    for name, change in VARIANTS.items():
        if name in wanted and (changed := change(rules)) != rules:
            rules = changed
            applied.append(name)
    return rules, tuple(applied)
