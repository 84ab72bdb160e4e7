"""Where the `papergen` command starts."""

import atexit
import gc

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    """Run the command line, with the garbage collector set for a short run."""
    # A run makes few cycles, and looking for them, in imports and at exit too, would cost a tenth
    # of it. So this comes before anything else is loaded.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    try:
        from papergen.cli import main as command_line

        command_line.main()
    except KeyboardInterrupt:  # while the command line is still loading
        from papergen.cli import exits

        raise SystemExit(exits.INTERRUPTED) from None


script = main  # Commands that are already installed call it by this name.

if __name__ == "__main__":
    main()
