"""Every use of ReportLab's private parts, each with its reason and a test in test_private.py."""

from __future__ import annotations

import re
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.ttfonts import TTFont


def make_name_unique(font: TTFont, digest: str) -> None:
    """Of two fonts with one PostScript name, ReportLab silently keeps the first."""
    font.face.name = re.sub(rb"[^\w-]", b"", font.face.name) + b"-" + digest.encode()


def end_form_with_effects(canvas: Any) -> None:
    """`endForm` leaves transparency and gradients out of a form's resources."""
    resources: Any = pdfdoc.PDFResourceDictionary()
    resources.basicFonts()
    resources.ExtGState = canvas._extgstate.getState() or {}
    resources.setShading(canvas._shadingUsed)
    if canvas._formsinuse:
        resources.XObject = canvas._doc.xobjDict(canvas._formsinuse)
    canvas.endForm(Resources=resources)
