"""Saves time as a build starts."""

import sys
from importlib.util import LazyLoader, find_spec, module_from_spec


def put_off_pillow() -> None:
    """ReportLab imports it, but only pictures need it. Not for a server: it is not thread-safe."""
    if "PIL.Image" not in sys.modules and (spec := find_spec("PIL.Image")) and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        vars(sys.modules["PIL"])["Image"] = sys.modules["PIL.Image"] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules["PIL.Image"])
