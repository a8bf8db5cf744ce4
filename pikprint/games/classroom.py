"""Seating a class."""

from __future__ import annotations

from pikprint.problems import counted, refuse


def groups(pupils: int, players: range) -> list[int]:
    """The fewest groups that seat everyone, as even as can be, with no child left alone."""
    count = -(-pupils // players[-1])
    size, larger = divmod(pupils, count)
    if size < max(2, players[0]):
        raise refuse(
            f"{counted(pupils, 'pupil')} cannot be seated in groups of "
            f"{players[0]} to {players[-1]}",
            "count yourself in, or choose the number of sets with --sets",
        )
    return [size + 1] * larger + [size] * (count - larger)
