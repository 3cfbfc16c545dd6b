PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint setup benchmark pins

run: setup
	$(BIN)/replication arff --out arff/pronouns.arff
	$(BIN)/replication run --out results

test: setup
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: setup
	$(BIN)/python benchmarks/speed.py

setup: .venv/installed

.venv/installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement requirements.txt
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation --editable .
	touch $@

# After changing the dependencies in pyproject.toml.
pins: setup
	$(BIN)/pip install --quiet --editable ".[annotate,cluster,dev]"
	$(BIN)/pip freeze --exclude-editable > requirements.txt
