"""The directive that fills the API reference, so that no public name is listed by hand."""

import inspect
import re
from importlib import import_module

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

# Readers import from these modules by name. All else comes from the top of the package.
NAMESPACES = ("data", "exact", "plots", "sklearn")
# scikit-learn adds these to an estimator, with docstrings that link into its own manual.
SKLEARN_ROUTING = "set_fit_request, set_predict_request, set_score_request, set_transform_request"


def topic_members(topic: str) -> dict[str, object]:
    """The public objects that one module or subpackage defines, by their full public names."""
    home = import_module(f"mercer_utils.{topic}" if topic in NAMESPACES else "mercer_utils")
    public = {f"{home.__name__}.{name}": getattr(home, name) for name in home.__all__}
    return {
        name: member
        for name, member in public.items()
        if not inspect.ismodule(member) and member.__module__.split(".")[1] == topic
    }


def hide_private_constructor(
    app: Sphinx,
    what: str,
    name: str,
    member: object,
    options: object,
    signature: str | None,
    returns: str | None,
) -> tuple[str, None] | None:
    """A class with private arguments is returned by a function, and never built by a reader."""
    return ("", None) if what == "class" and re.search(r"[( ]_\w", signature or "") else None


class ApiTopic(SphinxDirective):
    """``.. api-topic:: kernels`` documents what ``mercer_utils.kernels`` makes public."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        (topic,) = self.arguments
        try:
            members = topic_members(topic)
        except (ImportError, AttributeError) as error:
            raise self.error(str(error)) from error
        if not members:
            raise self.error(f"mercer_utils.{topic} defines no public name")
        entries = [f".. py:module:: mercer_utils.{topic}\n"] if topic in NAMESPACES else []
        # An abstract class says what the others have in common, so it comes first.
        for name in sorted(members, key=lambda name: not inspect.isabstract(members[name])):
            if inspect.isclass(members[name]):
                entries.append(
                    f".. autoclass:: {name}\n   :members:\n   :special-members: __call__\n"
                    f"   :exclude-members: {SKLEARN_ROUTING}\n"
                )
            else:
                entries.append(f".. autofunction:: {name}\n")
        return self.parse_text_to_nodes("\n".join(entries))
