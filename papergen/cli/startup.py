"""Settings for a whole process that make a short run quicker. Python callers never get them."""

import atexit
import gc
import sys
from importlib import import_module, util


def relax_garbage_collection() -> None:
    """A run makes few cycles, and looking for them, at exit too, costs a tenth of it."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def put_off_pillow() -> None:
    """reportlab imports Pillow though a PDF needs none of it, so it is loaded at its first use."""
    spec = None if "PIL.Image" in sys.modules else util.find_spec("PIL.Image")
    if spec and spec.loader:
        spec.loader = util.LazyLoader(spec.loader)
        sys.modules[spec.name] = module = util.module_from_spec(spec)
        spec.loader.exec_module(module)
        vars(import_module("PIL"))["Image"] = module
