"""What was released keeps working: the Python API, flags, JSON keys, file names and `/api`."""

import json
from pathlib import Path

from contract import contract

import pikprint


def test_nothing_that_was_released_has_gone():
    released = json.loads((Path(__file__).parent / "data/released.json").read_bytes())
    assert sorted(set(released) - set(contract())) == []


def test_a_program_may_make_its_own_problems():
    problem = pikprint.Problem(None, "no {way}", "try again")
    assert problem.as_json() == {"place": "", "message": "no {way}", "hint": "try again"}
    assert str(pikprint.PikprintError([problem])) == "no {way}\n  try again"
