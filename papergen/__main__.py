"""Where the `papergen` command starts."""

import atexit
import gc
import os


def main() -> None:
    # A run makes few cycles, and looking for them, in imports and at exit too, would cost a tenth
    # of it. So this comes before anything else is loaded.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    from papergen.cli import main as command_line

    command_line.main()


def script() -> None:
    """The installed command owns its process, so it need not wait while Python tidies up."""
    try:
        main()
    except SystemExit as done:  # Files are closed by now, and click flushes whatever it prints.
        os._exit(int(done.code or 0))


if __name__ == "__main__":
    main()
