"""What a deck's choices come to: pictures of its cards and sheets, its figures and its files."""

from contextlib import suppress
from dataclasses import dataclass, replace
from importlib.util import find_spec

from pikprint.kit import building, playing, previews, puzzles
from pikprint.kit.describing import Description, trial
from pikprint.kit.editing import MB, zipped
from pikprint.kit.exporting import export
from pikprint.kit.results import Build
from pikprint.kit.rows import Row, is_empty, tidied
from pikprint.kit.sharing import shared
from pikprint.kit.shelf import revision, slug
from pikprint.kit.starting import language_file
from pikprint.kit.steps import Progress
from pikprint.messages import tr, trn
from pikprint.options import Options
from pikprint.problems import PikprintError, Problem, option, refuse
from pikprint.studio import deck_view, views
from pikprint.studio.caches import Cache, weight_of
from pikprint.studio.calls import Call, Download
from pikprint.studio.choices import changing
from pikprint.studio.decks import Desk, Held
from pikprint.studio.fields import CHEAP_PARTS
from pikprint.studio.parsing import parse
from pikprint.studio.views import Json, data_url

_MOST_BUILDS = 100 * MB
_MOST_COVERS = 20 * MB
_ON_A_COVER = 3
# Pixels along a card's longer side.
_COVER, _SAMPLE, _IN_THE_GRID, _LARGE = 210, 200, 380, 760


@dataclass
class Wanted:
    """A card by its place; or a row as it is being typed."""

    card: int = 0
    row: Row | None = None


class Printing:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.builds = Cache(_MOST_BUILDS, weight_of)
        self._covers = Cache[Json](_MOST_COVERS, lambda cover: len(str(cover)))

    # Cards

    def _look(self, held: Held) -> Options:
        """A size that is being mistyped does not take the cards off the page."""
        look = held.look
        if held.about and look.get("size"):
            look["size"] = "{:g}x{:g}".format(*held.about.size(look["size"]))
        return Options(**look)

    def cover(self, call: Call) -> Json:
        held = self.desk.held(call)
        if not (about := held.about):
            return {"title": deck_view.title(held), "about": "", "images": []}
        options = Options(lang=held.lang, ink=held.value("ink"))
        if not (cover := self._covers.get(key := held.stamp(options))):
            # A site with no pictures still shows the deck's title.
            drawable = not about.deck.pictures or find_spec("PIL")
            shown = about.showcase(_ON_A_COVER) if drawable else []
            images = previews.fronts(about.deck, options, shown, _COVER)
            if shown and (card := about.showcase(1)[0]).back and card.back.title:
                with suppress(PikprintError):  # A question says most beside its answer.
                    images = [*previews.both_sides(about.deck, options, card, _COVER)]
            cover = {
                "title": deck_view.title(held),
                "about": deck_view.counted(held),
                "images": [data_url(image) for image in images if image],
            }
            self._covers.put(key, cover)
        return cover

    def cards(self, call: Call) -> Json:
        held, first = self.desk.held(call), call.number("page") * views.CARDS_A_PAGE
        images: list[bytes | None] = []
        if held.about:
            cards = held.about.deck.cards[first : first + views.CARDS_A_PAGE]
            images = previews.fronts(held.about.deck, self._look(held), cards, _IN_THE_GRID)
        return {"look": held.stamp(held.look), "images": list(map(data_url, images))}

    def card(self, call: Call) -> Json:
        held, wanted = self.desk.held(call), parse(Wanted, call.body)
        if wanted.row is None:
            # Its place is among the cards on the page, which a game may have dealt from the list.
            deck, index = held.about.deck if held.about else None, wanted.card
            if not deck:
                raise PikprintError(held.file.reading.problems)
        elif is_empty(row := tidied(wanted.row)):
            return {"front": None, "back": None}
        else:
            (deck, problems, _), index = trial(held.file, row).reading, 0
            if not deck or problems:
                raise PikprintError(problems)
        if not 0 <= index < len(deck.cards):
            raise refuse(tr("this card is no longer in the deck"))
        sides = previews.both_sides(deck, self._look(held), deck.cards[index], _LARGE)
        return dict(zip(("front", "back"), map(data_url, sides), strict=True))

    def samples(self, call: Call) -> Json:
        """For each choice of look, one of the deck's own cards in it. For other tools, its back."""
        held, tool = self.desk.held(call), call.query.get("tool")
        if not (about := held.about):
            return {}
        if tool == "class":
            return self._games(held)
        if tool == "look":
            return self._looks(held, about)
        with suppress(PikprintError, StopIteration):
            plain = next(one for one in about.deck.cards if not one.back)
            _, back = previews.both_sides(about.deck, self._look(held), plain, _IN_THE_GRID)
            return {"back": data_url(back)}
        return {}

    def _looks(self, held: Held, about: Description) -> Json:
        found, card, usual = Json(), about.showcase(1)[0], self._look(held)
        row = about.rows[about.deck.cards.index(card)]
        for name in ("template", "theme", "ink"):
            for choice in held.fields[name].choices if held.fields[name].shown else ():
                deck, shown, options = about.deck, card, usual
                if name != "template":
                    options = replace(usual, **{name: choice})  # type: ignore[arg-type]
                elif row is not None:
                    layout = {"template": "" if choice == "none" else choice}
                    deck = trial(held.file, held.file.rows[row], layout).reading.deck or deck
                    shown = deck.cards[0]
                (image,) = previews.fronts(deck, options, [shown], _SAMPLE)
                found[f"{name} {choice}"] = data_url(image)
        return found

    def _games(self, held: Held) -> Json:
        """A card of each, from the list's own items; or why the list cannot make it."""
        found, look = Json(), replace(self._look(held), size=None)
        for game in held.fields["game"].choices:
            try:
                deal = replace(Options(**held.deal), as_=game, grid=None)
                deck = held.file.dealt(deal) if game else held.file.deck
            except PikprintError as error:
                found[f"game {game} why"] = held.words(error.problems[0].message)
                continue
            (image,) = previews.fronts(deck, look, deck.cards[:1], _IN_THE_GRID)
            found[f"game {game}"] = data_url(image)
        return found

    # Sheets

    def _made(self, held: Held, part: str, progress: Progress | None) -> Build:
        """One part at a time, so that paging and turning over never draw it again."""
        options, sheets, signs = held.options, None, held.value("signs") or None
        if part in puzzles.PARTS:
            sheets = held.value("level"), held.count("count") or 1, held.count("seed") or 1
        elif not options.is_reprint:
            # A box is deeper when a booklet goes in.
            booklet = part in ("box", "band") and "booklet" in held.parts
            options = replace(options, parts=f"{part},booklet" if booklet else part)
        if (made := self.builds.get(key := held.stamp(options, sheets, sheets and signs))) is None:
            with held.file.placing():
                deck = held.file.deck
                if sheets:
                    made = puzzles.worksheets(deck, options, *sheets, progress, signs=signs)
                else:
                    made = building.build(deck, options, progress)
            self.builds.put(key, made)
        if not (wanted := tuple(file for file in made.files if file.part == part)):
            if options.changed:
                raise PikprintError(Problem(option("only_changed"), one) for one in made.advice)
            raise refuse(tr("there is nothing of that kind to print"), place=option("parts"))
        return replace(made, files=wanted)

    def _all(self, held: Held, progress: Progress | None) -> tuple[Build, list[Problem]]:
        """Every part that there is room for, and why any other is left out."""
        builds, left_out = list[Build](), []
        for part in held.parts:
            try:
                builds.append(self._made(held, part, progress))
            except PikprintError as error:
                if not builds:
                    raise
                left_out += building.left_out(error)
        return building.together(builds), left_out

    def summary(self, call: Call) -> Json:
        """What is wrong comes with the stamp too, so that it is never shown for another deck."""
        held = self.desk.held(call)
        words, stamp = held.words, {"stamp": held.printing_stamp}
        try:
            made, left_out = self._all(held, call.progress)
        except PikprintError as error:
            return stamp | {"problems": deck_view.deck_problems(error.problems, held)}
        poor = [replace(one, place=option("numbers")) for one in playing.judge(held.file.deck)]
        warnings, costs = dict.fromkeys([*left_out, *poor, *made.warnings]), _costs(made, held)
        # The sentence on costs leaves out the worksheets, and no second count may differ.
        told = not costs and made.cost and made.cost.sheets == made.sheets
        advice = [one for one in made.advice if told or one not in made.advice_on_cost]
        # The page shows which cards are reprinted, and their names may speak of colours they lack.
        advice = [one for one in advice if not (held.lost and "cards" in one.values)]
        parts = dict.fromkeys(file.part for file in made.files)
        files = {part: [one for one in made.files if one.part == part] for part in parts}
        return stamp | {
            "problems": [],
            "sheets": words(trn("{count:,} sheet", "{count:,} sheets", made.sheets)),
            "files": len(made.files),
            "parts": [
                {
                    "name": part,
                    "label": words.name_of("part", part),
                    "sheets": sum(one.sheets for one in own),
                    "views": sum(len(one.sides) for one in own),
                }
                for part, own in files.items()
            ],
            "advice": [*dict.fromkeys(map(words, [*advice, *made.seating])), *_notes(held)],
            "costs": costs,
            "warnings": deck_view.deck_problems(warnings, held),
        }

    def sheet(self, call: Call) -> Json:
        held = self.desk.held(call)
        part = call.query.get("part", "")
        files = self._made(held, part if part in held.parts else held.parts[0], call.progress).files
        sheets = [(file, sheet) for file in files for sheet in range(len(file.sides))]
        file, sheet = sheets[min(call.number("sheet"), len(sheets) - 1)]
        width = min(max(call.number("width"), 300), 2400)
        return {"images": list(map(data_url, previews.sheet_sides(file, sheet, width)))}

    def download(self, call: Call) -> Download:
        held = self.desk.held(call)
        made = self._all(held, call.progress)[0].files
        if held.options.cutter:
            cutting = replace(held.options, where=None, changed=None)
            made += export(held.file.deck, "cutter", cutting).files
        # The deck's file keeps its name, as numbered backs depend on that.
        files = {held.stem + one.name.removeprefix(held.file.deck.name): one.data for one in made}
        if len(files) == 1:
            return Download(*files.popitem())
        return Download(f"{held.stem}-print.zip", zipped(files))

    def downloaded(self, call: Call) -> Json:
        """Keeps which cards were in it, so that later only the changed ones need printing."""
        held = self.desk.held(call)
        part = next((one for one in held.parts if one in ("cards", "reprint")), None)
        if held.own and part and not held.lost:
            note = self._made(held, part, None)._note
            with changing(self.desk.storage) as choices:
                values = choices.of(held.name).values
                before = values["printed"] if held.options.changed else ""
                values |= {"printed": f"{before} {note}", "printed_from": revision(held.file)}
                values.pop("only_changed", None)
        return {"deck": deck_view.deck(self.desk.held(call))}

    def new_language(self, call: Call) -> Download:
        """With just the lines that the chosen parts print."""
        held = self.desk.held(call)
        code, parts = held.value("new_language"), set(held.parts) - {"reprint", *puzzles.PARTS}
        data = language_file(code, held.file.deck, ",".join(parts) or "cards")
        return Download(f"{slug(code)}.yaml", data)

    def save(self, call: Call) -> Download:
        held = self.desk.held(call)
        file = held.with_lang(held.file)
        name, data = shared(file.name, file.text, file.reading.deck or file.deck)
        return Download(f"{held.stem}.zip" if name.endswith(".zip") else name, data)


def _notes(held: Held) -> list[str]:
    labels, notes = held.words.labels, []
    if printer := held.person.printer:
        notes.append(labels["printer_in_use"].format(printer=printer.name))
    if "worksheets" in held.parts and (held.count("count") or 1) < (held.count("pupils") or 0):
        notes.append(labels["copy_worksheets"])
    return notes


def _costs(made: Build, held: Held) -> list[Json]:
    """For several sets: what they cost as chosen, and then with each cheaper choice."""
    if not (cost := made.cost) or cost.sets < 2:
        return []
    found: list[Json] = []
    for options, one in (((), cost), *cost.cheaper):
        given = dict(options)
        offered = given.get("parts", "").split(",")
        cheap = {dear: part for dear, part in CHEAP_PARTS.items() if part in offered}
        names = [held.words.name_of("size", given["size"])] if "size" in given else []
        names += [held.words.name_of("part", part) for part in cheap.values()]
        if "parts" in given:
            chosen = held.value("parts").split(",")
            given["parts"] = ",".join(cheap.get(part, part) for part in chosen)
        found.append(
            {
                "label": " + ".join(names) or held.words.labels["cost_now"],
                "set": given,
                "sheets": one.sheets + made.sheets - cost.sheets,
                "cuts": (one.cuts, one.stacked_cuts),
                "minutes": (one.minutes, one.stacked_minutes),
            }
        )
    return found
