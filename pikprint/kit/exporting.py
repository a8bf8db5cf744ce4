"""A deck in other formats."""

from pathlib import Path

from pikprint.advice.printing import cutter_advice, registration_advice
from pikprint.drawing.pdf import LOCK
from pikprint.exports import EXPORTS, ExportOptions, make_export
from pikprint.files.reading import typed_path
from pikprint.files.saving import our_end
from pikprint.kit.opening import AnyDeck, deck_for
from pikprint.kit.results import Build, File, leftovers
from pikprint.kit.steps import Progress, Steps, start_job
from pikprint.layout.imposition import impose
from pikprint.messages import template, tr, trn
from pikprint.options import Options
from pikprint.problems import Place, Problem, at, choose, option, within


def export(
    deck: AnyDeck,
    to: str,
    options: Options | None = None,
    dpi: int = 300,
    folder: str | Path = "output",
    progress: Progress | None = None,
) -> Build:
    """The deck as `png`, `tts` or `cutter`. `folder` is where a `tts` object seeks its sheets."""
    warnings: list[Problem] = []
    with at(option("to")):
        kind = choose(to, EXPORTS, template("{word} is not a known export"))
    with LOCK:
        options = options or Options()
        job = start_job(deck_for(deck, options), options, warnings)
        steps = Steps(progress, [2 + len(job.artist.deck.pictures) + len(job.cards)])
        request = ExportOptions(
            job.file_stem(kind), within(dpi, 30, 1200, "dpi"), typed_path(folder)
        )
        exported = make_export(kind, job._replace(step=steps.step), request)
        steps.next_piece()
    files = tuple(File(name, kind, data) for name, data in exported.files.items())
    if stale := [path for path in leftovers(files, folder) if not our_end(path)]:
        message = trn(
            "it also holds {count:,} older picture, such as {name}",
            "it also holds {count:,} older pictures, such as {name}",
            len(stale),
            name=stale[0].name,
        )
        hint = tr("pikprint removes only its own unchanged pictures: move or delete the others")
        warnings.append(Problem(Place(str(stale[0].parent)), message, hint))
    warnings += [*(one.naming_its_card() for one in exported.warnings), *job.artist.lang.warnings]
    paper = impose(1, job.artist.size, job.press).paper if exported.outlines else job.press.paper
    advice = tuple(cutter_advice(name, outlines, paper) for name, outlines in exported.outlines)
    advice += (registration_advice(job.press),) if advice and job.press.cutter else ()
    return Build(files, tuple(dict.fromkeys(warnings)), advice)
