"""The public names in the import paths that stay can be imported, and called as they were.

`config.wsgi` starts the application when imported, so test_privacy.py imports it in a process.
"""

import inspect
import json
import pkgutil

import pytest

from tests.support.released import RELEASE

NAMES = json.loads((RELEASE / "names.json").read_text())
MODULES = [name for name in NAMES if ":" not in name]


def exists(name):
    owner, _, member = name.rpartition(".")
    try:
        pkgutil.resolve_name(name)
    except AttributeError:
        # A dataclass's field without a default is not an attribute of the class.
        if ":" not in owner or not exists(owner):
            return False
        return member in getattr(pkgutil.resolve_name(owner), "__dataclass_fields__", {})
    return True


def takes(function, positional, keyword, optional):
    signature = inspect.signature(function)
    every = dict.fromkeys(positional + keyword)
    try:
        signature.bind(**every)
        signature.bind(**{name: None for name in every if name not in optional})
        signature.bind(*positional, **dict.fromkeys(keyword))
    except TypeError:
        return False
    return list(signature.parameters)[: len(positional)] == positional


@pytest.mark.parametrize("module", MODULES)
def test_public_names_stay(module):
    names = [name for name in NAMES if name.partition(":")[0] == module]
    assert [name for name in names if not exists(name)] == []
    called = [name for name in names if NAMES[name]]
    assert [name for name in called if not takes(pkgutil.resolve_name(name), **NAMES[name])] == []
