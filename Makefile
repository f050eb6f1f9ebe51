PYTHON ?= python3
BIN := .venv/bin
TYPED := mercer_utils booktools launch $(sort $(dir $(wildcard homework/*.py benchmarks/*.py)))
LOCK := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--fork-strategy fewest --no-annotate --custom-compile-command "make lock"
# Importing booktools stops with a plain message if Jupyter Book 2 has replaced version 1.
BUILD := $(BIN)/python -c "import booktools" && \
	$(BIN)/jupyter-book build . --all --warningiserror --keep-going
# Two processes of one thread each. A file's tests stay together, for they share fixtures or a kernel.
PYTEST := OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses 2 --dist loadfile
# pip is told not to compile every module, so Python must keep those that it compiles itself.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: book site serve slides pdf test test-browser test-faults test-seeds lint test-package \
	test-chapters test-oldest expected bench lock publish-notebooks

# Execute every chapter afresh and leave the site in _build/html.
book:
	rm -rf _build/executed
	$(MAKE) site

# The same, but a chapter is not executed if an earlier build or test has left its outputs.
site: .venv/has-requirements
	rm -rf _build/html _build/.doctrees _build/jupyter_execute
	$(BUILD)

# Serve the site to this machine alone. A page that is opened from a folder cannot run its cells.
PORT ?= 8000
serve: .venv/has-requirements
	test -f _build/html/index.html || $(MAKE) site
	$(BIN)/python -m http.server $(PORT) --bind 127.0.0.1 --directory _build/html

# Leave a deck for each chapter in _build/html/slides.
slides: .venv/has-requirements
	$(BUILD)

# Push the generated notebooks to origin's branch `notebooks`, for the Binder and Colab buttons.
publish-notebooks: site
	$(BIN)/python -m booktools.notebooks.publish

# Leave the whole book in _build/latex/book.pdf. A reference that leads nowhere is an error.
# Sphinx works in a folder apart, so that the site can be built at the same time.
pdf: .venv/has-requirements
	@command -v latexmk > /dev/null && command -v xelatex > /dev/null || \
		{ echo "The PDF needs latexmk and XeLaTeX: see docs/publishing.md"; exit 1; }
	rm -rf _build/latex _build/for-pdf
	$(BUILD) --builder latex --path-output _build/for-pdf
	mv _build/for-pdf/_build/latex _build/latex
	cd _build/latex && latexmk -norc -xelatex -silent -halt-on-error -Werror book.tex

test: lint test-package test-chapters

lint: .venv/has-requirements-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy $(TYPED)

test-package: .venv/has-requirements-test
	$(PYTEST)

# Run every notebook in _toc.yml under nbval, against tests/expected.
test-chapters: .venv/has-requirements-test
	$(PYTEST) -p booktools.checks.nbval_plugin _toc.yml

# Read the site, and run a chapter in Binder's environment, with the chromium on PATH.
test-browser: site .venv/has-requirements-test
	$(BIN)/python -m pytest --numprocesses 2 --dist worksteal \
		tests/browser $(wildcard tests/homework/browser)

# test-faults plants each mistake of tests/faults.toml in a copy of the package, and a chapter's
# check must fail. test-seeds runs the chapters that draw random numbers under 20 other seeds.
test-faults test-seeds: .venv/has-requirements-test
	PAGES="$(PAGES)" $(PYTEST) --dist load -m $(@:test-%=%) tests/book/test_strength.py

# Run every chapter on the oldest libraries that pyproject.toml allows, under Binder's memory limit.
test-oldest: .venv/has-requirements-test
	$(BIN)/uv venv --clear --python $(BIN)/python _build/oldest
	$(BIN)/uv pip install --python _build/oldest --resolution lowest-direct --only-binary :all: \
		--requirements pyproject.toml --extra sklearn
	$(BIN)/uv pip install --python _build/oldest --editable . ipykernel jupytext nbconvert
	grep -l '^kernelspec' $(or $(PAGES),chapters/*.md) | PATH="$(CURDIR)/_build/oldest/bin:$$PATH" \
		xargs -n 1 -P 2 binder/start jupytext --execute --to ipynb --output - > /dev/null

# Rewrite tests/expected, for all notebooks or for PAGES=chapters/02-mercer.md.
expected: .venv/has-requirements
	$(BIN)/python -m booktools.checks.expected $(PAGES)

bench: .venv/has-requirements
	$(BIN)/python -m pip install --quiet --constraint requirements.txt --editable ".[bench]"
	$(BIN)/python -m benchmarks

# Pin what pyproject.toml asks for. Existing pins stay, unless UPGRADE=--upgrade is given.
lock: | $(BIN)/pip
	$(BIN)/python -m pip install --quiet uv
	$(LOCK) $(UPGRADE) --group test --extra homework --output-file requirements-test.txt
	$(LOCK) --group book --constraints requirements-test.txt --output-file requirements.txt
	$(LOCK) $(UPGRADE) --group binder --constraints requirements-test.txt \
		--output-file binder/requirements.txt

# Stops unless the Python that is named is one for which every pin has a wheel.
REQUIRE_PYTHON = @$(1) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' || \
	{ echo "The pins need Python 3.11 to 3.14, and $(1) is not one of those." \
		"Delete any .venv and name another, as in: make PYTHON=python3.13"; exit 1; }

.venv/has-%: %.txt pyproject.toml | $(BIN)/pip
	$(call REQUIRE_PYTHON,$(BIN)/python)
	$(BIN)/python -m pip install --disable-pip-version-check --no-compile \
		--requirement $< --editable .
	touch $@ .venv/has-requirements  # the tests' pins include the book's

$(BIN)/pip:
	$(call REQUIRE_PYTHON,$(PYTHON))
	$(PYTHON) -m venv .venv
