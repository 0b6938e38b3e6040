from django.contrib import admin
from django.http import HttpRequest

from training.equipment.models import EquipmentType


@admin.register(EquipmentType)
class EquipmentTypeAdmin(admin.ModelAdmin[EquipmentType]):
    list_display = ["name", "slug"]

    def get_readonly_fields(
        self, request: HttpRequest, obj: EquipmentType | None = None
    ) -> list[str]:
        return ["slug"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: EquipmentType | None = None) -> bool:
        return False  # exercises that need it would silently need nothing
