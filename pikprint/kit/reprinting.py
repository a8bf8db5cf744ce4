"""A job for just some of a deck's cards, which must match those that they join."""

from collections.abc import Sequence
from dataclasses import replace

from pikprint.jobs.job import Job
from pikprint.jobs.planning import with_gutter
from pikprint.jobs.settings import MOST_SETS
from pikprint.kit.decks import check_pile
from pikprint.messages import tr
from pikprint.options import Options
from pikprint.piles.cardlist import Item, parse_list
from pikprint.piles.pile import select, unlike_copies
from pikprint.problems import PikprintError, Problem, option, placed, refuse, within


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
        return replace(job, sets=numbers[:1])
    press = with_gutter(job.press) if options.gap is None else job.press
    return replace(job, sets=(None,), card_sets=numbers, press=press)


def reprint(job: Job, options: Options, warnings: list[Problem]) -> Job:
    game = job.artist.game
    if options.only is not None and options.have is not None:
        raise refuse(tr("{--only} and {--have} cannot be used together"), tr("choose one of them"))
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
        return replace(job, cards=pile.lacking, extras=False)
    if not (items := parse_list(options.only or "", game, "only")):
        raise refuse(
            tr("the list names no cards"), tr("name some, as in 7:red, odd"), option("only")
        )
    cards = select(game.deck, items)
    by_name = (card for card, item in zip(cards, items, strict=True) if item.position is None)
    if unclear := list(unlike_copies(game.deck, by_name)):
        raise PikprintError(placed(one, option("only")) for one in unclear)
    return _for_sets(replace(job, cards=tuple(cards), extras=False), items, options)
