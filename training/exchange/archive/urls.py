from django.urls import path

from training.exchange.archive import views

urlpatterns = [
    path("", views.archive, name="archive"),
    path("<int:pk>/", views.preview, name="archive-preview"),
    path("download/", views.download, name="download-archive"),
]
