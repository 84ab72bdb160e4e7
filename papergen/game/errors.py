"""The errors that users see. Each message names the cause and the mend."""


class PapergenError(Exception):
    """The question could not be read: a bad option or file, or a limit passed."""


class NoFitError(PapergenError):
    """The question was clear and the answer is no: the force was not shown to fit."""


class LineError(PapergenError):
    """A line of a file could not be read. The message may quote it, and so give a unit away."""
