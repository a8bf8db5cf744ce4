"""The cards' rounded outlines, where they lie on the printed sheets."""

from pikprint.exports import Exported, ExportOptions
from pikprint.files.seals import sealed
from pikprint.jobs.job import Job
from pikprint.jobs.planning import card_plan, in_one_run
from pikprint.layout.geometry import Rect, Size, bounds
from pikprint.layout.marks import corner_radius
from pikprint.layout.registration import registration_marks


def _svg(paper: Size, trims: tuple[Rect, ...], radius: float, marks: list[Rect]) -> bytes:
    width, height = paper
    outlines = "".join(
        f'  <rect x="{trim.left:.3f}" y="{height - trim.top:.3f}" width="{trim.width:.3f}" '
        f'height="{trim.height:.3f}" rx="{radius:g}" ry="{radius:g}"/>\n'
        for trim in trims
    )
    outlines += "".join(
        f'  <path fill="#000" stroke="none" d="M{mark.left:.3f} {height - mark.top:.3f}'
        f'h{mark.width:.3f}v{mark.height:.3f}h{-mark.width:.3f}z"/>\n'
        for mark in marks
    )
    return sealed(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm" '
        f'viewBox="0 0 {width:g} {height:g}" fill="none" stroke="#000" stroke-width="0.1">\n'
        f"{outlines}  <desc>",
        "</desc>\n</svg>\n",
    )


def make(job: Job, request: ExportOptions) -> Exported:
    """One file for the full sheets, and another if the last is only part filled."""
    plan = card_plan(in_one_run(job))
    fronts = (tuple(s.trim for s in page.slots if not s.back) for page in plan.pages)
    layouts = dict.fromkeys(filter(None, fronts))
    ends = ["-first-sheet"] * (job.press.start_at > 1 and len(layouts) > 1) + ["", "-last-sheet"]
    names = [f"{request.stem}{end}.svg" for end in ends]
    radius = corner_radius(job.artist.size)
    marks = registration_marks(job.press) if job.press.cutter else []
    named = dict(zip(names, layouts, strict=False))
    return Exported(
        {name: _svg(plan.paper, trims, radius, marks) for name, trims in named.items()},
        outlines=tuple(
            (name, bounds([corner for trim in (*trims, *marks) for corner in trim.corners]))
            for name, trims in named.items()
        ),
    )
