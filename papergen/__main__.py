"""Where the `papergen` command starts."""

import atexit
import gc


def main() -> None:
    # A run makes few cycles, and looking for them, in imports and at exit too, would cost a tenth
    # of it. So this comes before anything else is loaded.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    from papergen.cli import main as command_line

    command_line.main()


if __name__ == "__main__":
    main()
