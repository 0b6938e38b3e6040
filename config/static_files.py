import posixpath
import re
from functools import cache
from typing import Any

from django.conf import settings
from django.templatetags.static import static
from whitenoise.storage import CompressedManifestStaticFilesStorage

MODULE_IMPORT = (r'(?P<matched>from "(?P<url>\.[\w./-]+\.js)";)', 'from "%(url)s";')
LATER_IMPORT = (r'(?P<matched>import\("(?P<url>\.[\w./-]+\.js)"\))', 'import("%(url)s")')


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]  # WhiteNoise has no types
    """Makes our modules' imports name the hashed files.

    Django's own option for that trips over the extensions that django-htmx ships.
    """

    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("*.js", (MODULE_IMPORT, LATER_IMPORT)),
    )
    max_post_process_passes = 12  # one for each link in the longest chain of imports

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.url = cache(super().url)  # every page asks for a dozen, and they never change


def urls_for_offline_use() -> list[str]:
    [folder] = settings.STATICFILES_DIRS
    ours = (path for kind in ("css", "js", "svg") for path in folder.rglob(f"*.{kind}"))
    names = sorted(path.relative_to(folder).as_posix() for path in ours)
    return [static(name) for name in (*names, "django_htmx/htmx-2.min.js")]


def imported_by(module: str) -> set[str]:
    """Every module that this one needs before it can run, however indirectly."""
    [folder] = settings.STATICFILES_DIRS
    found, unread = set[str](), [module]
    while unread:
        name = unread.pop()
        for match in re.finditer(MODULE_IMPORT[0], (folder / name).read_text(encoding="utf-8")):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), match["url"]))
            if imported not in found:
                found.add(imported)
                unread.append(imported)
    return found
