PYTHON ?= python3
DATA ?= ../shared/data
BIN := .venv/bin

.PHONY: demo test benchmarks simplifier

demo: .venv/installed
	$(BIN)/plainer simplify examples/notice.md --level A2

test: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

benchmarks: .venv/training
	$(BIN)/python benchmarks/run.py $(DATA)

simplifier: .venv/training
	$(BIN)/python recipes/paraphrases.py
	$(BIN)/python recipes/simplifier/train.py $(DATA)

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

.venv/training: .venv/installed
	$(BIN)/pip install --quiet --editable ".[train]"
	touch $@
