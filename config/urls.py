from django.contrib import admin
from django.urls import include, path

from config import first_run, views

admin.site.site_header = admin.site.site_title = "Freshset admin"

urlpatterns = [
    path("", include("recommendations.urls")),
    path("", include("recovery.urls")),
    path("", include("training.exchange.urls")),
    path("", include("training.log.urls")),
    path("", include("training.equipment.urls")),
    path("", include("training.athletes.urls")),
    path("welcome/<str:token>/", first_run.welcome, name="welcome"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("service-worker.js", views.service_worker, name="service-worker"),
    path("healthz", views.health, name="health"),
    path("admin/", admin.site.urls),
]
