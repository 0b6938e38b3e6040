from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

from config.static_files import imported_by

register = template.Library()


@register.simple_tag
@cache
def module_script(module: str) -> str:
    """Preloads its imports, or a browser learns of each link in a chain from the one before it."""
    script = format_html('<script type="module" src="{}"></script>', static(module))
    urls = ((static(name),) for name in sorted(imported_by(module)))
    return script + format_html_join("", '<link rel="modulepreload" href="{}">', urls)
