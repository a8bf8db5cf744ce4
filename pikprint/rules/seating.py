"""Seating a class."""

from math import ceil

from pikprint.messages import tr, trn
from pikprint.problems import refuse


def groups(pupils: int, players: range) -> list[int]:
    """The fewest groups that seat everyone, as even as can be, with no child left alone."""
    count = ceil(pupils / players[-1])
    size, larger = divmod(pupils, count)
    if size >= max(2, players[0]):
        return [size + 1] * larger + [size] * (count - larger)
    if size < players[0] == players[-1]:
        message = trn(
            "{count:,} pupil cannot be seated in groups of {size}",
            "{count:,} pupils cannot be seated in groups of {size}",
            pupils,
            size=players[0],
        )
    else:
        message = trn(
            "{count:,} pupil cannot be seated in groups of {least} to {most}",
            "{count:,} pupils cannot be seated in groups of {least} to {most}",
            pupils,
            least=players[0],
            most=players[-1],
        )
    raise refuse(message, tr("count yourself in, or choose the number of sets with {--sets}"))
