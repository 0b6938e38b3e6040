from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

from config.static_files import imported_by

register = template.Library()


@register.simple_tag
@cache
def module_script(module: str) -> str:
    """The tags that run a module before the page is first painted.

    A slow phone would otherwise paint the page several times, and load its pictures, before Start
    worked. Without the preloads, it would learn of each import only from the one before it.
    """
    script = format_html(
        '<script type="module" blocking="render" src="{}"></script>', static(module)
    )
    urls = ((static(name),) for name in sorted(imported_by(module)))
    return script + format_html_join("", '<link rel="modulepreload" href="{}">', urls)
