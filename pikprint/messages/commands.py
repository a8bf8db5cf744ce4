"""For commands that are shown or printed, to be typed again."""

import re
import shlex


def argument(name: str) -> str:
    """Double quotes work in every system's shell, unless the name has signs that they expand."""
    if re.fullmatch(r"[\w./-]+", name):
        return name
    return shlex.quote(name) if re.search(r'["$`!]|\\$', name) else f'"{name}"'
