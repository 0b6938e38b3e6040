PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
# Checks load the settings, which would otherwise create the real data folder.
SCRATCH := FRESHSET_DATA_DIR=.venv/scratch

# The tests start many processes, and each would compile the whole source again.
unexport PYTHONDONTWRITEBYTECODE

# In the order of their paths, which starts with the longest files and ends with short ones.
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

.PHONY: run test sweep check bench lock

run: .venv/run.installed
	$(BIN)/python manage.py serve --port $(PORT) $(if $(HOST),--host $(HOST))

test: .venv/dev.installed
	$(PYTEST) -m "not sweep" $(ARGS)

sweep: .venv/dev.installed
	$(PYTEST) -m sweep $(ARGS)

check: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint templates --check --lint
	$(BIN)/biome ci --error-on-warnings
	$(SCRATCH) $(BIN)/mypy
	$(BIN)/lint-imports
	$(SCRATCH) $(BIN)/python manage.py makemigrations --check --dry-run

bench: .venv/run.installed
	$(BIN)/python -m benchmarks.server $(ARGS)

# Needs uv. Keeps the locked versions unless ARGS=--upgrade.
COMPILE := uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(COMPILE) $(ARGS) -o requirements/run.txt
	$(COMPILE) $(ARGS) --extra postgres --group dev -c requirements/run.txt -o requirements/dev.txt

.venv/%.installed: requirements/%.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Freshset needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
