"""Makes the API's tokens, and finds out whose one is."""

import secrets
from datetime import timedelta
from hashlib import sha256

from django.utils import timezone

from training.athletes.models import ApiToken, Athlete

PREFIX = "freshset_"  # so that a token which has leaked can be recognised
NOTED_EVERY = timedelta(minutes=1)  # or every read would be a write


def add_token(athlete: Athlete, name: str, is_read_only: bool) -> str:
    secret = PREFIX + secrets.token_urlsafe(32)
    athlete.api_tokens.create(name=name, digest=_digest(secret), is_read_only=is_read_only)
    return secret


def use_token(secret: str) -> ApiToken | None:
    """None if it is unknown or revoked, or its athlete is suspended."""
    tokens = ApiToken.objects.filter(digest=_digest(secret), athlete__is_active=True)
    token, now = tokens.select_related("athlete").first(), timezone.now()
    if token and (not token.last_used_at or now - token.last_used_at > NOTED_EVERY):
        ApiToken.objects.filter(pk=token.pk).update(last_used_at=now)
    return token


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()  # 256 random bits need no slow hash
