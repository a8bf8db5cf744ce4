"""The language and the region that the computer is set to."""

import locale
import os
import sys
import warnings
from contextlib import suppress


def region(category: str) -> str | None:
    """For one of POSIX's categories, such as `LC_PAPER`. On Windows, the regional format."""
    names = ("LC_ALL", category, "LANG")
    if named := next(filter(None, map(os.environ.get, names)), None):
        tag = named.partition(".")[0].partition("@")[0]
        return None if tag in ("C", "POSIX") else tag
    # Unlike `getlocale`, this gives Windows's setting as a code.
    with warnings.catch_warnings(action="ignore"), suppress(ValueError):
        return locale.getdefaultlocale(names)[0]
    return None


def languages() -> list[str | None]:
    """Those that the user reads, the best first."""
    if listed := os.environ.get("LANGUAGE"):
        return [*listed.split(":")]
    if sys.platform == "win32":  # Its display language is a setting apart from its region.
        from ctypes import windll

        return [locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage())]
    return [region("LC_MESSAGES")]
