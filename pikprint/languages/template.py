"""Writes a language file to translate."""

import json
from collections.abc import Collection

from pikprint.languages.language import locale_of
from pikprint.languages.loading import PLURAL_FORMS, load_language, parse_code, shipped_languages

_HEADER = """\
# Translate the text between the quotes. The comment above each line is the English.
#
#   {braces}   are filled in: keep them as they are, wherever your grammar wants them.
#   **stars**  make bold type.
#   one, few, many, other  are your language's plural forms for {count}.
#
# A string that you delete or leave empty comes from the shipped translation, if there is one,
# or else is printed in English. The build names the lines that are still English.
# Try the file with:  pikprint build pik --lang THIS-FILE.yaml
#
# If the build says that no font has your letters, put a font beside this file and add a line
# such as:  font: NotoSansHebrew-Regular.ttf
format: 1
"""


def language_template(code: str, keys: Collection[str] | None = None) -> str:
    """With just those `keys`. It starts from the shipped translation, or else from English."""
    code = parse_code(code)
    locale = locale_of(code)

    english = load_language("en")
    start = load_language(locale.language) if locale.language in shipped_languages() else english
    forms = [form for form in PLURAL_FORMS if form == "other" or form in locale.plural_form.tags]

    def literal(words: str) -> str:
        return json.dumps(words, ensure_ascii=False)

    name = literal(str(locale.display_name).capitalize())
    lines = [f"language: {code}", f"name: {name}", "text:"]
    for key, original in english.entries.items():
        if keys is not None and key not in keys:
            continue
        known = start.entries[key].forms
        lines += ["", f"  # {' '.join(original.forms['other'].split())}"]
        if len(original.forms) == 1:
            lines.append(f"  {key}: {literal(known['other'])}")
        else:
            lines.append(f"  {key}:")
            lines += [f"    {form}: {literal(known.get(form, known['other']))}" for form in forms]
    return _HEADER + "\n".join(lines) + "\n"
