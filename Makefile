PYTHON ?= python3
BIN := .venv/bin
READY := .venv/installed
SEEDS ?= 4

.PHONY: run setup test test-coverage test-install test-seeds test-slow test-engines test-cluster soak lint format bench bench-peer screenshots constraints

run: $(READY)
	$(BIN)/parley serve --demo $(ARGS)

setup: $(READY)

# Compiled first, or with PYTHONDONTWRITEBYTECODE set each test's server would compile it all again.
test: $(READY)
	$(BIN)/python -m compileall -q config tables characters rules
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(ARGS)

# The tests that need no browser, and the share of each package of rules that they take.
test-coverage: $(READY)
	$(BIN)/pytest --numprocesses 2 --dist worksteal --cov --cov-report=json:.coverage.json \
		tests/rules tests/tables tests/characters
	$(BIN)/python .ci/check_coverage.py .coverage.json

# Installs the last commit, as a wheel and from its git URL, and runs each outside the checkout.
test-install: $(READY)
	$(BIN)/pytest --numprocesses 2 -m install

# The property tests again, on several seeds.
test-seeds: $(READY)
	PARLEY_SEEDS=$(SEEDS) $(BIN)/pytest --numprocesses 2 --dist worksteal $(ARGS) \
		$(addprefix tests/rules/,test_*properties.py files/test_contents.py)

# Each game in browsers, and most other browser tests. Then real servers: behind nginx, flooded,
# short of disk, stopped, and in a short soak.
test-slow: $(READY)
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m slow tests/browser $(ARGS)
	$(BIN)/pytest -m slow --ignore tests/browser $(ARGS)

# An evening in Firefox and in WebKit. .ci/run shows how to install them.
test-engines: $(READY)
	$(BIN)/pytest -m engines $(ARGS)

# Starts a PostgreSQL and a Redis of its own: the table's tests on them, then two processes.
test-cluster: $(READY)
	$(BIN)/python -m tests.cluster.stores $(BIN)/pytest --reuse-db $(addprefix tests/tables/,live storage play test_unstorable.py)
	$(BIN)/pytest -m cluster tests/cluster $(ARGS)

# Bots play every kind of scene on 20 tables, a third of them split, while the server is killed 100 times.
soak: $(READY)
	PARLEY_SOAK_TABLES=20 PARLEY_SOAK_KILLS=100 $(BIN)/pytest -m slow -s tests/hosting/test_soak.py

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

format: $(READY)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

bench: $(READY)
	$(BIN)/python -m benchmarks $(ARGS)

# Needs Node.js. Its last line is the ratio of Parley's Stage moves to boardgame.io's.
bench-peer: $(READY)
	@$(BIN)/python -m benchmarks peer $(ARGS)

screenshots: $(READY)
	$(BIN)/python -m tests.browser.screenshots

# Pins every library, for every system. It keeps the pins that it can, unless ARGS=--upgrade.
constraints: $(READY)
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--quiet --no-header --no-annotate --output-file constraints.txt $(ARGS)

$(READY): pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable ".[dev,postgres]"
	touch $@
