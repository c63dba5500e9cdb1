"""Makes English text easier to read, on your own machine, and checks every change."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from plainer.errors import PlainerError

if TYPE_CHECKING:
    from plainer.analysis.readability import Report, check
    from plainer.rewrite.results import Rewrite
    from plainer.rewrite.simplify import simplify, simplify_all

__all__ = ["PlainerError", "Report", "Rewrite", "check", "simplify", "simplify_all"]

_HOMES = {
    "Report": "analysis.readability",
    "check": "analysis.readability",
    "Rewrite": "rewrite.results",
    "simplify": "rewrite.simplify",
    "simplify_all": "rewrite.simplify",
}


def __getattr__(name: str) -> Any:
    """The language and model libraries take seconds to import, so they wait until they are used."""
    if name not in _HOMES:
        raise AttributeError(f"module 'plainer' has no attribute {name!r}")
    return getattr(import_module(f"plainer.{_HOMES[name]}"), name)
