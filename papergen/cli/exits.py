"""The exit codes, which docs/programs.md promises to keep."""

DONE = 0
ANSWER_IS_NO = 1  # Only ever a verdict: a rule is broken, or the force was not shown to fit.
NO_ANSWER = 2  # A bad option or file, a limit passed, or output that could not be written.
# As a shell reports a program that was stopped by these signals.
INTERRUPTED = 130
PIPE_CLOSED = 141
