from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html_join

from config.static_files import imported_by

register = template.Library()


@register.simple_tag
@cache
def preload_imports(module: str) -> str:
    """Or a browser learns of each link in a chain of imports only from the one before it."""
    urls = ((static(name),) for name in sorted(imported_by(module)))
    return format_html_join("", '<link rel="modulepreload" href="{}">', urls)
