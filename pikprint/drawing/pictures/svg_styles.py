"""Works out each SVG element's style, and writes it in the older CSS that resvg reads.

resvg knows few selectors and no variables, and paints a colour that it cannot read black.
"""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2  # type: ignore[import-untyped]
import tinycss2  # type: ignore[import-untyped]

from pikprint.messages import tr

Tokens = list[Any]

ANIMATION = tr("animation")
WEB_FONTS = tr("web fonts")
_NEWER, _VARIABLES = tr("newer CSS"), tr("CSS variables")
_STYLE = "{http://www.w3.org/2000/svg}style"
_STYLED = ("fill", "stroke", "color", "stop-color", "flood-color", "stroke-width", "opacity")
_COLOURS = ("rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color")
_AT_RULES = {"font-face": WEB_FONTS, "import": WEB_FONTS, "keyframes": ANIMATION}
_STEPS = {
    **{
        name.lower(): f"{name}({{}})"
        for name in ("matrix", "translate", "scale", "rotate", "skewX", "skewY")
    },
    "translatex": "translate({} 0)",
    "translatey": "translate(0 {})",
    "scalex": "scale({} 1)",
    "scaley": "scale(1 {})",
}
_MOST_NESTING = 6
_LONGEST_VARIABLE = 500


class _Undrawable(Exception):
    """Its argument names what cannot be drawn."""


@lru_cache(maxsize=1024)
def _in_hex(colour: str) -> str:
    from coloraide import Color

    try:
        return Color(colour).convert("srgb").to_string(hex=True, fit="clip")
    except ValueError:
        raise _Undrawable(_NEWER) from None


def _written(tokens: Tokens, variables: Mapping[str, Tokens], depth: int = 0) -> str:
    words = []
    for token in tokens:
        if token.type == "function":
            words.append(_function(token.lower_name, token.arguments, variables, depth))
        else:
            words.append(token.serialize().replace("currentcolor", "currentColor"))
    return "".join(words).strip()


def _function(name: str, arguments: Tokens, variables: Mapping[str, Tokens], depth: int) -> str:
    comma = arguments.index(",") if "," in arguments else len(arguments)
    first, rest = arguments[:comma], arguments[comma + 1 :]
    if name == "var":
        value = variables.get(tinycss2.serialize(first).strip(), rest)
        text = depth < _MOST_NESTING and _written(value, variables, depth + 1)
        if not text or len(text) > _LONGEST_VARIABLE:
            raise _Undrawable(_VARIABLES)
        return text
    if name == "light-dark":
        return _written(first, variables, depth)
    if name in ("calc", "color-mix"):
        raise _Undrawable(_NEWER)
    text = f"{name}({_written(arguments, variables, depth)})"
    # resvg reads the older form with commas, which spares most drawings a slow import.
    return _in_hex(text) if name in _COLOURS and not rest else text


def _as_attribute(transform: str) -> str:
    """resvg reads a transform only as the attribute writes it, with no units."""
    steps = []
    for step in tinycss2.parse_component_value_list(transform):
        if step.type == "function":
            sizes = [one for one in step.arguments if one.type not in ("whitespace", "literal")]
            units = {getattr(one, "lower_unit", one.type) for one in sizes}
            if step.lower_name not in _STEPS or not units <= {"number", "px", "deg"}:
                raise _Undrawable(_NEWER)
            steps.append(_STEPS[step.lower_name].format(" ".join(str(one.value) for one in sizes)))
    return " ".join(steps)


def _parsed(css: str | Tokens) -> Tokens:
    return list(tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True))


def _rules(sheet: str | Tokens, left_out: list[str]) -> Iterator[Any]:
    """Those that apply on a light screen."""
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.lower_at_keyword in _AT_RULES:
            left_out.append(_AT_RULES[rule.lower_at_keyword])
        elif rule.type == "at-rule" and rule.content:
            query = tinycss2.serialize(rule.prelude).strip().lower()
            if "dark" not in query and query != "print":
                yield from _rules(rule.content, left_out)


def _matcher(root: Element, left_out: list[str]) -> Any:
    matcher = cssselect2.Matcher()
    for sheet in root.iter(_STYLE):
        for rule in _rules(sheet.text or "", left_out):
            declarations = _parsed(rule.content)
            try:
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, declarations)
            except cssselect2.SelectorError:
                left_out.append(_NEWER)
        sheet.text = ""
    return matcher


def _style(declared: Tokens, variables: Mapping[str, Tokens]) -> tuple[dict[str, str], list[str]]:
    """And what cannot be drawn of it. An earlier value stands in for one that cannot be."""
    style, left_out = dict[str, str](), list[str]()
    for one in declared:
        name = {"background": "background-color"}.get(one.lower_name, one.lower_name)
        try:
            value = _written(one.value, variables)
            value = _as_attribute(value) if name == "transform" else value
        except _Undrawable as error:
            left_out += [] if name in style else error.args
            continue
        style.pop(name, None)  # A shorthand may lie between the two.
        style[name] = value
    return style, left_out


def apply_styles(root: Element) -> list[str]:
    """Give each element its whole style, in the place of the sheets. Gives what is left out."""
    left_out: list[str] = []
    matcher, parsed = _matcher(root, left_out), cache(_parsed)
    inherited: dict[Element | None, dict[str, Tokens]] = {}
    for node in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = node.etree_element
        found = [
            *parsed(";".join(f"{key}:{value}" for key, value in element.items() if key in _STYLED)),
            *(one for *_, pseudo, rule in matcher.match(node) if not pseudo for one in rule),
            *parsed(element.attrib.pop("style", "")),
        ]
        left_out += [_NEWER for one in found if one.type == "qualified-rule"]
        declared = [one for one in found if one.type == "declaration"]
        declared.sort(key=lambda one: one.important)
        own = {one.name: one.value for one in declared if one.name.startswith("--")}
        above = inherited.get(node.parent and node.parent.etree_element, {})
        inherited[element] = variables = above | own if own else above
        style, lost = _style([one for one in declared if one.name not in own], variables)
        left_out += lost
        if own and node.local_name == "use":  # They would have to reach what it repeats.
            left_out.append(_VARIABLES)
        if "transform" in style:
            element.set("transform", style.pop("transform"))
        if "transform-box" in style and element.get("transform"):
            left_out.append(_NEWER)
        if "non-scaling-stroke" in style.get("vector-effect", element.get("vector-effect", "")):
            left_out += [tr("lines that keep their width")] * (style.get("stroke") != "none")
        if style:
            element.set("style", ";".join(map(":".join, style.items())))
    return left_out
