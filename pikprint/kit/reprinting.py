"""A job for just some of a deck's cards, which must match those that they join."""

import re
from collections.abc import Sequence
from itertools import compress

from pikprint.deck.templates import comparable
from pikprint.files.tree import tidy_key
from pikprint.jobs.job import Job
from pikprint.jobs.planning import with_gutter
from pikprint.jobs.settings import MOST_SETS
from pikprint.kit.decks import check_pile
from pikprint.messages import quoted, template, tr
from pikprint.options import Options
from pikprint.piles.cardlist import Item, parse_list
from pikprint.piles.pile import select, unlike_copies
from pikprint.problems import (
    PikprintError,
    Problem,
    at,
    choose,
    option,
    placed,
    refuse,
    suggest,
    unusable,
    within,
)


def _for_sets(job: Job, items: Sequence[Item], options: Options) -> Job:
    """A card that names no set is of the job's."""
    named = [within(item.set, 1, MOST_SETS, "only") for item in items if item.set is not None]
    if not named:
        return job
    if len(job.sets) > 1:
        raise refuse(
            tr("the list names sets, so {--sets} and {--pupils} cannot be used with it"),
            tr("choose one of them"),
            option("only"),
        )
    numbers = tuple(item.set or job.sets[0] for item in items)
    if len(set(numbers)) == 1:
        return job._replace(sets=numbers[:1])
    press = with_gutter(job.press) if options.gap is None else job.press
    return job._replace(sets=(None,), card_sets=numbers, press=press)


def reprint(job: Job, options: Options, warnings: list[Problem]) -> Job:
    game = job.artist.game
    if game.deck.size_is_estimate and not options.size:
        raise refuse(
            tr(
                "the size of these cards was estimated from photos, so a new one may not match "
                "the old"
            ),
            tr("for cards that go among the old ones, measure one and give its {--size}"),
            option("size"),
        )
    if options.parts:
        warnings.append(Problem(option("parts"), tr("has no effect: a reprint is only its cards")))
    if options.only is None and options.have is None:
        return job._replace(extras=False)
    if options.have is not None:
        pile = check_pile(game, options.have)
        warnings += pile.verdict.warnings
        warnings += [
            Problem(
                option("have"),
                tr("the pile has {count} × {card} too many", count=count, card=card),
                tr("check the list"),
            )
            for card, count in pile.verdict.extra
        ]
        if unclear := [*pile.guesses, *unlike_copies(game.deck, pile.lacking)]:
            raise PikprintError(placed(one, option("have")) for one in unclear)
        return job._replace(cards=pile.lacking, extras=False)
    if not (items := parse_list(options.only or "", game, "only")):
        raise refuse(
            tr("the list names no cards"), tr("name some, as in 7:red, odd"), option("only")
        )
    cards = select(game.deck, items)
    by_name = (card for card, item in zip(cards, items, strict=True) if item.position is None)
    if unclear := list(unlike_copies(game.deck, by_name)):
        raise PikprintError(placed(one, option("only")) for one in unclear)
    return _for_sets(job._replace(cards=tuple(cards), extras=False), items, options)


def chosen_by(job: Job, where: str) -> Job:
    """A card must have one of the values that are given for each field."""
    fields, wanted = [dict(card.fields) for card in job.artist.deck.cards], dict[str, set[str]]()
    for line in where.splitlines() or [""]:
        if not (found := re.fullmatch(r"(.+?)\s*(?:==?|:)\s*(.*)", line.strip().strip("\"'"))):
            hint = tr("write it like {example}", example="level=easy")
            raise unusable(line, hint, option("where"))
        with at(option("where")):
            known = dict.fromkeys(name for one in fields for name in one)
            name = choose(tidy_key(found[1]), known, template("{word} is not a known field"))
            values = dict.fromkeys(comparable(one.get(name, "")) for one in fields)
            if (value := comparable(found[2].strip("\"'"))) not in values:
                message = tr("no card has {value}", value=quoted(line))
                raise refuse(message, suggest(value, [one for one in values if one]))
        wanted.setdefault(name, set()).add(value)
    kept = [
        all(comparable(dict(card.fields).get(name, "")) in wanted[name] for name in wanted)
        for card in job.cards
    ]
    if job.cards and not any(kept):
        raise refuse(tr("no card has {value}", value=quoted(where)), place=option("where"))
    cards, sets = (tuple(compress(job.cards, kept)), tuple(compress(job.card_sets, kept)))
    return job._replace(cards=cards, card_sets=sets)
