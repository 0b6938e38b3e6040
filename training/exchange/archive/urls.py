from django.urls import path

from training.exchange.archive import views

urlpatterns = [
    path("", views.archive, name="archive"),
    path("download/", views.download, name="download-archive"),
]
