from collections.abc import Mapping

from django.http import HttpRequest

from training.athletes.models import Athlete


def locked_name(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """The name that wrong passwords count against. Another spelling must not get five more."""
    typed = (credentials or request.POST).get("username") or ""
    match Athlete.objects.named(typed.replace("\0", "")):
        case [athlete]:
            return athlete.username
    return typed.casefold()
