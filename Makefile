# Each target sets up what it needs in .venv. With another Python: make PYTHON=python3.13
ifeq ($(OS),Windows_NT)
PYTHON ?= py -3
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
RUN := "$(BIN)/python"

.PHONY: games test lint bench pictures schema messages site

games: .venv/.games
	$(RUN) -m pikprint build

test: .venv/.dev
	$(RUN) -m pytest -n auto --maxprocesses 4

lint: .venv/.dev
	$(RUN) -m ruff check .
	$(RUN) -m ruff format --check .
	$(RUN) -m mypy --strict
	"$(BIN)/lint-imports"

bench: .venv/.bench
	$(RUN) benchmarks/builds.py
	$(RUN) benchmarks/own_cards.py
	$(RUN) benchmarks/features.py
	$(RUN) benchmarks/scan.py
	$(RUN) benchmarks/photo_finding.py
	$(RUN) benchmarks/photo_cleaning.py
	$(RUN) benchmarks/engine.py
	$(RUN) benchmarks/ink.py
	$(RUN) benchmarks/studio.py
	$(RUN) benchmarks/web.py

site: .venv/.games
	$(RUN) -m pikprint.web output/site

pictures: .venv/.dev
	$(RUN) docs/pictures.py

messages: .venv/.games
	$(RUN) -m pikprint.messages.extracting

schema: .venv/.games
	$(RUN) -m pikprint.kit.editor_schema decks/deck.schema.json

.venv/pyvenv.cfg:
	$(PYTHON) -c "import sys; sys.exit('pikprint needs Python 3.11 or later' if sys.version_info < (3, 11) else 0)"
	$(PYTHON) -m venv .venv

.venv/.dev: EXTRA := [dev]
.venv/.bench: EXTRA := [bench]
.venv/.games .venv/.dev .venv/.bench: pyproject.toml .venv/pyvenv.cfg
	$(RUN) -m pip install --quiet --disable-pip-version-check --editable ".$(EXTRA)"
	$(RUN) -c "open('$@', 'w').close()"
