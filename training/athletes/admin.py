from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest

from training.athletes.models import Athlete


@admin.register(Athlete)
class AthleteAdmin(UserAdmin[Athlete]):
    list_display = ["username", "is_staff", "is_active", "last_login"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False  # an athlete made here would have no gym and no body weight
