"""IPython runs this among a chapter's own names, so it must leave none behind."""

__import__("importlib").import_module("booktools.figures.kernel").install()
