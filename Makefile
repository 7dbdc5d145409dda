DATA ?= auto
OUT ?= _build
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := .venv/.ready

AXE := .venv/node_modules/axe-core/axe.min.js

.PHONY: book test browser-test wheel-test axe lint reference compare benchmark lock

book: $(READY)
	$(BIN)/covidml build --data $(DATA) --out $(OUT) $(if $(SEED),--seed $(SEED)) $(if $(filter-out 0,$(QUICK)),--quick)

test: $(READY)
	$(BIN)/pytest $(TESTS)

# The browser tests alone, on the book in _build.
browser-test: $(READY) axe
	COVIDML_BOOK=_build $(BIN)/pytest tests/browser --no-skips

axe: $(READY)
	test -f $(AXE) || npm install --silent --no-save --prefix .venv axe-core@4.14.1

# Build the book from a wheel, in an empty environment outside the checkout.
wheel-test: $(READY)
	bash .ci/wheel

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# Record a full run on the real files in book/reference/.
reference: $(READY)
	$(BIN)/covidml build --data real
	$(BIN)/python -m covidml.pages.reference record

# Fail if the last build departs from the recorded run by more than its tolerance.
compare: $(READY)
	$(BIN)/python -m covidml.pages.reference compare $(OUT)

benchmark: $(READY)
	$(BIN)/python -m benchmarks $(ONLY)

# TensorFlow pins h5py itself, to another version on each Python.
lock: $(READY)
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev \
		--fork-strategy fewest --no-annotate --no-header --no-emit-package h5py \
		pyproject.toml --output-file requirements.lock

$(READY): pyproject.toml requirements.lock
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint requirements.lock uv
	$(BIN)/uv pip install --quiet --python .venv --compile-bytecode \
		--requirement requirements.lock --editable .
	touch $@
