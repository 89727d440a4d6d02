VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile -c constraints.txt

# A module is compiled once, when it is first imported: most of those installed never are.
export PYTHONDONTWRITEBYTECODE :=

.PHONY: run test test-postgres lint soak bench

run: $(VENV)/.run
	@$(BIN)/mallette run --or-demo

test: $(VENV)/.test
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

# All that lies below the chat, and the chat's tests that are the only ones to reach some queries.
ON_POSTGRES := tests/data tests/releases tests/machine \
	$(addprefix tests/bot/,tables club events members cli) \
	$(addprefix tests/bot/chat/delivery/,test_displays.py test_holds.py) \
	$(addprefix tests/bot/chat/commands/,club events member finding/test_find.py \
		finding/test_right_click.py games/test_learn.py games/test_names.py)

# pg_virtualenv, from Debian's postgresql, makes a cluster on loopback and removes it afterwards.
test-postgres: $(VENV)/.test
	pg_virtualenv -t -o log_checkpoints=off \
		$(BIN)/pytest -n auto --dist worksteal --long --postgres $(ON_POSTGRES) $(ARGS)

lint: $(VENV)/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: $(VENV)/.test
	$(BIN)/pytest -n auto --dist worksteal --long --soak 10 \
		tests/games/conformance tests/machine tests/releases tests/bot/fuzz $(ARGS)

bench: $(VENV)/.test
	@$(INSTALL) -e '.[bench]'
	$(BIN)/python -m benchmarks.speed $(ARGS)
ifndef ARGS
	$(BIN)/python -m benchmarks.chess_picture
	$(BIN)/python -m benchmarks.limits
	$(BIN)/python -m benchmarks.melds
	$(BIN)/python -m benchmarks.spiel
	$(BIN)/python -m benchmarks.robots.progress
endif

# Any Python from 3.11 on, or the one that PYTHON names. A distribution's comes first: it is built
# with optimisations that pyenv leaves out, which save a quarter of the CPU time.
$(BIN)/python:
	@python="$(PYTHON)"; python=$${python:-$$(sh tools/find_python.sh "/usr/bin:$$PATH")} && \
		echo "Making $(VENV) with $$python ..." && "$$python" -m venv $(VENV)

$(VENV)/.run: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Mallette into $(VENV) ..."
	@$(INSTALL) -e '.[demo]'
	@touch $@

$(VENV)/.test: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Mallette and its test tools into $(VENV) ..."
	@$(INSTALL) -e '.[demo,dev]'
	@touch $@ $(VENV)/.run
