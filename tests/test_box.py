"""The tuck box, folded in three dimensions."""

import math
from collections import Counter, defaultdict
from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from paper import MM, Paper, printed, refusal

import pikprint
from pikprint import PikprintError
from pikprint.layout.geometry import Size, bounds
from pikprint.layout.lengths import PAPERS
from pikprint.layout.press import Press
from pikprint.layout.tuckbox import plan_box


def fold(panels):
    """Each face's place on the box, as a function from the flat sheet, printed side out."""
    faces = {panel.name: panel.face for panel in panels if panel.face}
    placed = {"front": lambda x, y, z=0: (x, y, z)}

    def hinged(parent, axis, at, way):
        def place(x, y, z=0):
            out = way * ((x, y)[axis] - at)
            along = at + way * z
            return parent(*((along, y) if axis == 0 else (x, along)), -out)

        return place

    while len(placed) < len(faces):
        for a, b in [(a, b) for a in placed for b in faces if b not in placed]:
            shared = faces[a].within(faces[b])
            if min(shared.size) > -1e-6 and max(shared.size) > 1:
                axis = 0 if shared.width < 1e-6 else 1
                way = 1 if faces[b].centre[axis] > faces[a].centre[axis] else -1
                placed[b] = hinged(placed[a], axis, shared.centre[axis], way)
    return faces, placed


@given(
    st.floats(30, 95), st.floats(40, 130), st.floats(1, 40), st.sampled_from(list(PAPERS.values()))
)
def test_the_net_folds_into_a_closed_box_with_its_art_upright(width, height, stack, paper):
    try:
        pieces = plan_box(Size(width, height), stack, Press(paper))
    except PikprintError:
        assume(False)
    panels = [panel for piece in pieces for panel in piece.panels]
    faces, placed = fold(panels)
    meeting = defaultdict(list)
    for name, face in faces.items():
        for corner in face.corners:
            point = placed[name](*corner)
            meeting[next((p for p in meeting if math.dist(p, point) < 1e-6), point)].append(name)
    # Eight corners of three faces each: so all the edges that meet are equal.
    assert Counter(map(len, meeting.values())) == {3: 8}
    inside = [max(axis) - min(axis) for axis in zip(*meeting, strict=True)]
    assert all(have > need for have, need in zip(inside, (width, height, stack), strict=True))
    for panel in (panel for panel in panels if panel.face):
        x, y = panel.face.centre
        top = x - math.sin(math.radians(panel.turn)), y + math.cos(math.radians(panel.turn))
        up = [
            b - a for a, b in zip(placed[panel.name](x, y), placed[panel.name](*top), strict=True)
        ]
        # The lid and the base read as the box is tipped to show them.
        assert up == pytest.approx(
            {"lid": (0, 0, -1), "base": (0, 0, 1)}.get(panel.name, (0, 1, 0)), abs=1e-6
        )
    for piece in pieces:
        size = piece.extent.size.turned() if piece.sideways else piece.extent.size
        assert size.fits_in(Press(paper).printable.size)
        assert any(panel.name.endswith("tab") for panel in piece.panels)
        for a, b in combinations((bounds(list(panel.outline)) for panel in piece.panels), 2):
            assert min(a.within(b).size) < 1e-6


def measured(**options):
    """The box's inside, from the dashed lines on the page: width, height and depth."""
    page = printed(part="box", **options).plumbed.pages[0]
    folds = [
        line
        for line in page.lines
        if line["dash"] and line["dash"][0] and line["width"] + line["height"] > 60
    ]
    walls = sorted({round(line["x0"] / MM, 2) for line in folds if line["width"] < 0.01})
    return walls[1] - walls[0], max(line["height"] for line in folds) / MM, walls[2] - walls[1]


def test_the_box_is_sized_for_what_goes_in():
    assert measured() == pytest.approx((64.5, 89.5, 72 * 0.3 + 1.5), abs=0.03)
    assert measured(extras=False, thickness="0.25")[2] == pytest.approx(66 * 0.25 + 1.5, abs=0.03)
    assert measured(stack="2cm")[2] == pytest.approx(21.5, abs=0.03)
    assert measured(sleeved=True, paper="a3") == pytest.approx((68, 93.5, 72 * 0.4 + 1.5), abs=0.03)


def test_a_booklet_deepens_the_box():
    plain, deeper = (
        Paper(pikprint.build("pik", pikprint.Options(parts=parts)).files[0].data)
        for parts in ("box", "box,booklet")
    )
    growth = plain.inked(0)[0] - deeper.inked(0)[0]
    lines = printed(part="booklet").plumbed.pages[0].lines
    folds = sum(bool(one["dash"] and one["dash"][0]) for one in lines)
    assert folds > 1 and growth == pytest.approx(2 * folds * 0.3 + 0.6, abs=0.3)


def test_the_box_says_what_it_holds_and_its_lid_is_turned():
    paper = printed(part="box")
    assert all(
        words in paper.text() for words in ("PIK", "2–4 players", "Ages 8–12", "66 cards", "glue")
    )
    titles = sorted((one.y, one.upright) for one in paper.letters(0) if one.text == "K")
    assert [upright for _, upright in titles][:3] == [False, True, True]


def test_a_large_box_splits_over_two_sheets_and_a_huge_one_is_refused():
    assert len(printed(part="box", size="jumbo", stack="30")) == 2
    assert "does not fit" in refusal(printed, part="box", size="jumbo", stack="120")
