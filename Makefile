# Each target first sets up whatever it needs. `make play ARGS=--fullscreen` passes flags on, as does `make test`.

PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
CAN_DRAW := .venv/.can-draw

# Each worker holds a GL context, and software GL has threads of its own.
MOST_WORKERS := 4

# Debian 12's Node is too old for oxlint, so npm runs on the one that comes with Playwright.
# That Node has to be told where Debian keeps the modules that its npm imports.
PLAYWRIGHT := $$($(BIN)/python -c 'import playwright; print(playwright.__path__[0])')
NPM := PATH="$(PLAYWRIGHT)/driver:$$PATH" NODE_PATH=/usr/share/nodejs npm

.PHONY: catalogues play test lint checker pictures bundle wine

play: $(CAN_DRAW)
	@if $(BIN)/python .ci/probe.py display 2>/dev/null; then \
		exec $(BIN)/fairground $(ARGS); \
	else \
		echo "There is no display, so bots will play and take pictures instead. It takes a minute or two."; \
		$(BIN)/fairground demo --out demo && echo "The pictures are in $$PWD/demo"; \
	fi

test: $(CAN_DRAW)
	$(BIN)/pytest -n auto --maxprocesses $(MOST_WORKERS) --dist loadfile $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Types, linter and browser tests for the receipt checker and the hall's pages. Only these need npm and Chromium.
checker: $(CAN_DRAW)
	@command -v chromium >/dev/null || .ci/setup packages chromium
	@command -v zbarimg >/dev/null || .ci/setup packages zbar-tools
	@command -v npm >/dev/null || .ci/setup packages nodejs npm
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[browser]'
	$(NPM) ci --no-audit --no-fund
	$(NPM) run lint
	$(BIN)/pytest -m browser $(ARGS)

# `make bundle ARGS=linux` builds only that one. See docs/bundles.md.
bundle: $(INSTALLED)
	@.ci/setup packages binutils musl-tools $(if $(filter-out linux,$(or $(ARGS),windows)),gcc-mingw-w64-x86-64-win32)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[bundle]'
	$(BIN)/python -m bundling $(ARGS)

wine: $(CAN_DRAW)
	@.ci/setup packages wine wine64 iproute2 xvfb xauth xdotool x11-utils
	$(MAKE) bundle ARGS=windows
	$(BIN)/python -m bundling.wine $(ARGS)

pictures: $(CAN_DRAW)
	$(BIN)/python docs/make_pictures.py

catalogues: $(INSTALLED)
	$(BIN)/fairground catalogue --update cabinet --update games

$(INSTALLED): pyproject.toml constraints.txt
	@test -x $(BIN)/pip || .ci/setup venv "$(PYTHON)" .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[dev]'
	@touch $@

$(CAN_DRAW): $(INSTALLED)
	@$(BIN)/python .ci/probe.py gl || .ci/setup mesa
	@touch $@
