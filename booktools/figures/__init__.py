"""The figures of the site and the PDF, from the same code that draws a notebook's."""
