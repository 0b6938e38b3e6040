from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from training.athletes.models import Athlete


@admin.register(Athlete)
class AthleteAdmin(admin.ModelAdmin[Athlete]):
    """Suspends and promotes. Not a UserAdmin: whoever sets a password can read that log."""

    list_display = ["username", "is_superuser", "is_active", "last_login"]
    search_fields = ordering = ["username"]
    fields = ["username", "is_active", "is_superuser", "date_joined", "last_login"]
    readonly_fields = ["username", "date_joined", "last_login"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False  # an athlete made here would have no gym and no body weight

    def has_change_permission(self, request: HttpRequest, obj: Athlete | None = None) -> bool:
        # Nobody edits their own role, so one admin always remains.
        return request.user.is_superuser and obj != request.user

    def has_delete_permission(self, request: HttpRequest, obj: Athlete | None = None) -> bool:
        return False  # the page that confirms it would list the whole log

    def save_model(self, request: HttpRequest, obj: Athlete, form: Any, change: bool) -> None:
        obj.is_staff = obj.is_superuser
        super().save_model(request, obj, form, change)
