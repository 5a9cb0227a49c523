PYTHON ?= python3
BIN := .venv/bin
PEER ?= .venv-peer

.PHONY: run demo setup browser test test-slow benchmark lint format generate app check-generated lock record-release

run: setup
	$(BIN)/tantalus serve

demo: setup
	$(BIN)/tantalus demo

setup: .venv/.installed

.venv/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python .venv --editable '.[dev]' --constraint constraints.txt
	$(BIN)/python -m compileall -q server bridge
	touch $@

node_modules/.installed: package.json package-lock.json
	rm -rf node_modules # npm would empty the folder that a link here points to
	npm ci --no-audit --no-fund
	touch $@

# Mozilla's linter is larger than all the other build tools together, so only the slow tests install it.
extension/lint/node_modules/.installed: extension/lint/package-lock.json
	npm ci --prefix extension/lint --ignore-scripts --no-audit --no-fund --loglevel error
	touch $@

browser: setup
	sh scripts/install_browser.sh

test: setup browser
	$(BIN)/pytest --numprocesses 3

test-slow: setup browser node_modules/.installed generate extension/lint/node_modules/.installed
	sh scripts/install_mosquitto.sh
	npm run --silent generate
	$(BIN)/pytest -m slow --numprocesses 3

benchmark: setup
	$(BIN)/python benchmarks/peer.py --peer $(PEER) $(CORPUS)
	$(BIN)/python benchmarks/scale.py
	$(BIN)/python benchmarks/big_jobs.py

lint: setup node_modules/.installed generate
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npm run --silent lint:proto
	npm run --silent lint:app

format: setup node_modules/.installed
	$(BIN)/ruff check --quiet --fix-only .
	$(BIN)/ruff format --quiet .
	npm run --silent format

generate: setup
	$(BIN)/python scripts/generate.py

app: node_modules/.installed generate
	npm run --silent build

check-generated: app
	@test -z "$$(git status --porcelain)" || { git status --short; echo "Run 'make app' and commit the result."; exit 1; }

record-release: generate
	$(BIN)/python scripts/record_release.py

lock: setup
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate --extra dev \
		pyproject.toml --output-file constraints.txt
