"""For commands that are printed, to be typed again."""

import re
import shlex


def argument(name: str) -> str:
    """Double quotes work in every system's shell, unless the name has signs that they expand."""
    if re.fullmatch(r"[\w.-]+", name):
        return name
    return shlex.quote(name) if set(name) & set('"$`!\\') else f'"{name}"'
