"""The public names in the import paths that stay can be imported, and called as they were.

`config.wsgi` starts the application when imported, so test_privacy.py imports it in a process.
"""

import inspect
import json
import pkgutil
import runpy

import pytest

from tests.support.released import RELEASES, SECOND
from tests.support.situations import situation

NAMES = {release: json.loads(release.file("names.json").read_text()) for release in RELEASES}
MODULES = [(release, name) for release in RELEASES for name in NAMES[release] if ":" not in name]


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


@pytest.mark.parametrize(("release", "module"), MODULES, ids=str)
def test_public_names_stay(release, module):
    names = {name: call for name, call in NAMES[release].items() if name.split(":")[0] == module}
    assert [name for name in names if not exists(name)] == []
    called = [name for name in names if names[name]]
    assert [name for name in called if not takes(pkgutil.resolve_name(name), **names[name])] == []


def test_offered_values_keep_their_attributes():
    values = runpy.run_path(SECOND.file("questions.py"))["offered_values"](situation())
    released = json.loads(SECOND.file("attributes.json").read_text())
    attributes = [(way, name) for way, names in released.items() for name in names]
    assert [(way, name) for way, name in attributes if not hasattr(values[way], name)] == []
