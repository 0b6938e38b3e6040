"""Finds exercises by name: strictly for imports, forgivingly for search."""

from training.library.names.everyday import everyday_words
from training.library.names.index import NameIndex

__all__ = ["NameIndex", "everyday_words"]
