"""Which row or column a picture belongs to that lies over a sheet."""

from bisect import bisect_right


class Ruler:
    """The heights of rows or the widths of columns, in points. Both are counted from 0."""

    def __init__(self, usual: float) -> None:
        self.usual = usual
        # Each stretch of one size: its first index, where it starts, and that size.
        self._stretches = [(0, 0.0, usual)]

    def set(self, first: int, count: int, size: float) -> None:
        """In rising order."""
        if size != self.usual:
            start = self.start_of(first)
            self._stretches += (
                (first, start, size),
                (first + count, start + count * size, self.usual),
            )

    def start_of(self, index: int) -> float:
        found = bisect_right(self._stretches, index, key=lambda stretch: stretch[0])
        first, start, size = self._stretches[found - 1]
        return start + (index - first) * size

    def size_of(self, index: int) -> float:
        return self.start_of(index + 1) - self.start_of(index)

    def _index_at(self, position: float) -> int:
        position = max(0, position) + 0.01
        found = bisect_right(self._stretches, position, key=lambda stretch: stretch[1])
        first, start, size = self._stretches[found - 1]
        return first + int((position - start) / size)

    def holding(self, index: int | None, offset: float, length: float) -> int:
        """Where a picture belongs that starts `offset` past `index`, or past the sheet's edge.

        One that was dragged by hand often starts a little before the cell that it fills.
        """
        if index is None:
            index = self._index_at(offset)
            offset -= self.start_of(index)
        size = self.size_of(index)
        is_in_next = size / 4 < offset < size + 1 and offset + length / 2 > size > 0
        return self._index_at(self.start_of(index + 1)) if is_in_next else index
