"""What leads a reader to a running notebook: the book's repository, and a cell that installs it.

Both the site and the homework tools use this, so it needs nothing from either.
"""
