"""What a user who has read no manual probably meant by an option or argument that we lack."""

from collections.abc import Collection

from papergen.codes.code import RULE_SETS, decode, tidy

# Options that people guess at, under the one to suggest. Click suggests those that are spelt alike.
_GUESSES = {
    "--ink-saver": "--bw --black-and-white --black-white --mono --monochrome --no-color "
    "--no-colour --grey --gray --greyscale --grayscale",
    "--rules mini": "--kids --kid --child --children --simple",
    "--game": "--code --game-code",
    "--level": "--difficulty --easy --medium --hard",
    "--shots": "--log",
}


def option_meant(guess: str, flags: Collection[str]) -> str | None:
    """What to type for a guessed option, if this command's `flags` have it: --bw is --ink-saver."""
    for meant, guesses in _GUESSES.items():
        if guess in guesses.split() and meant.split()[0] in flags:
            return meant
    return None


def mend_for_stray(word: str, flags: Collection[str], *, has_names: bool) -> str:
    """What to do about an argument that belongs to no option, judging by what it looks like."""
    if decode(tidy(word)):
        return "Put --game before a game code."
    if word.lower() in RULE_SETS:
        return "Put --rules before a rule set."
    if word.isdigit() and "--count" in flags:
        return "Put --count before a number of puzzles."
    if has_names:
        return 'Type two names with a space between: --names Mia Dad, or "Mia Lee" Dad.'
    return 'Put text with spaces in "quotes".'
