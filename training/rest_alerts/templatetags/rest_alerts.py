from django import template
from django.conf import settings

from training.athletes.request import Request
from training.rest_alerts.views import this_device

register = template.Library()


@register.inclusion_tag("rest_alerts/switch.html")
def rest_alert_switch(request: Request) -> dict[str, bool]:
    return {"is_offered": settings.REST_ALERTS, "is_subscribed": this_device(request).exists()}
