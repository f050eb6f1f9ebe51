title: Consequences of Mercer’s Theorem
author: ""
copyright: ""
logo: _static/logo.svg
only_build_toc_files: true
exclude_patterns: [".*", build, node_modules, "*.egg-info"]

execute:
  execute_notebooks: cache  # booktools/notebooks/execution.py fills it, and keeps it fresh
  timeout: 300
  stderr_output: error  # Python's warnings go to stderr, so they fail the build too

parse:
  myst_enable_extensions: [amsmath, colon_fence, deflist, dollarmath]

html:
  favicon: _static/favicon.svg
  home_page_in_navbar: false

repository:
  url: ""  # the default is Jupyter Book's own; booktools/site/links.py makes the buttons

latex:
  latex_engine: xelatex
  use_jupyterbook_latex: false
  latex_documents: {targetname: book.tex}

sphinx:
  recursive_update: true  # add to the options that Jupyter Book derives, and do not replace them
  local_extensions:
    booktools.site.extension: .
  config:
    # The whole list, so as to leave out Thebe, whose scripts raise errors in the browser.
    extensions:
      - myst_nb
      - jupyter_book
      - sphinx_book_theme
      - sphinx_external_toc
      - sphinx_copybutton
      - sphinx_comments
      - sphinx_design
      - sphinx_proof
      - sphinx_exercise
      - sphinxcontrib.bibtex
      - sphinx.ext.autodoc
      - sphinx.ext.napoleon
      - sphinx.ext.viewcode
      - sphinx.ext.mathjax
      - booktools.site.extension
      - booktools.site.cells
      - booktools.site.excerpts
      - booktools.notebooks.execution
      - booktools.figures.page
      - booktools.site.folds
      - booktools.site.homework
      - booktools.site.libraries
      - booktools.site.links
      - booktools.site.map
      - booktools.notebooks.bundle
      - booktools.pdf
      - booktools.site.reading
      - booktools.site.results
      - booktools.site.runner
      - booktools.site.search
      - booktools.site.speed
      - booktools.site.terms
      - booktools.slides
    language: en
    nitpicky: true
    nb_execution_raise_on_error: true
    nb_merge_streams: true
    copybutton_selector: div.highlight pre:not(.cell_output *)
    copybutton_exclude: .linenos, .viewcode-back
    # booktools/site/libraries.py fetches MathJax, and _static/formulas.js holds its settings.
    mathjax_path: mathjax/startup.js
    mathjax_options: {defer: defer}
    myst_update_mathjax: false
    html_theme_options:
      logo: {text: "Consequences of Mercer’s Theorem", alt_text: ""}
      navbar_persistent: []
      footer_content_items: []
      pygments_dark_style: github-dark
      back_to_top_button: false  # it floats over the text
      use_fullscreen_button: false
    html_context: {default_mode: auto}
    html_scaled_image_link: false
    html_show_copyright: false
    html_domain_indices: false
    html_use_index: false
    numfig_format: {figure: Figure %s}
    # One counter for all statements, so that Lemma 2.3 lies between 2.2 and 2.4.
    prf_realtyp_to_countertyp:
      assumption: theorem
      corollary: theorem
      definition: theorem
      example: theorem
      lemma: theorem
      proposition: theorem
      remark: theorem
    exercise_style: solution_follow_exercise
    bibtex_reference_style: author_year
    bibtex_default_style: plain
    autodoc_typehints: none  # the docstrings give types and shapes in words
    autodoc_member_order: bysource
    napoleon_google_docstring: false
    napoleon_use_param: false
    napoleon_use_rtype: false
    napoleon_use_ivar: true
    add_module_names: false
    toc_object_entries_show_parents: hide
    latex_domain_indices: false
    latex_table_style: [booktabs]
    latex_elements:
      papersize: a4paper
      pointsize: 11pt
      extraclassoptions: openany,oneside
      fncychap: ""
      fontpkg: \setmainfont{TeX Gyre Termes}\setsansfont{TeX Gyre Heros}[Scale=0.92]
      figure_align: H  # a figure stays by its cell, which may be inside a box
      preamble: \usepackage{book}
      tableofcontents: \renewcommand{\contentsname}{Contents}\sphinxtableofcontents
      makeindex: ""
      printindex: ""
    # Types in docstrings are descriptions, such as "array of shape (n, d)", and not links.
    nitpick_ignore_regex: [["py:(class|obj)", "(?!mercer_utils).*"]]
