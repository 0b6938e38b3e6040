from django.contrib import admin
from django.contrib.auth.models import Group
from django.urls import include, path
from django.views.generic import RedirectView

from config import error_pages, views
from config.signup import invitations

admin.site.site_header = admin.site.site_title = "Freshset admin"
admin.site.unregister(Group)  # there are two roles, athlete and admin

handler400 = error_pages.bad_request
handler500 = error_pages.server_error

urlpatterns = [
    path("", include("recommendations.urls")),
    path("", include("recovery.urls")),
    path("", include("training.exchange.urls")),
    path("", include("training.log.urls")),
    path("", include("training.rest_alerts.urls")),
    path("", include("training.athletes.urls")),
    path("", include("recommendations.api.urls")),
    path("invitations/", invitations.invitations, name="invitations"),
    path("invitations/<int:pk>/withdraw/", invitations.withdraw, name="invitation-withdraw"),
    path("welcome/<str:token>/", invitations.welcome, name="welcome"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("service-worker.js", views.service_worker, name="service-worker"),
    path("healthz", views.health, name="health"),
    # The admin's own form for this is not throttled.
    path("admin/password_change/", RedirectView.as_view(pattern_name="password")),
    path("admin/", admin.site.urls),
]
