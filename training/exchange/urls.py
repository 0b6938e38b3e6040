from django.urls import include, path

from training.exchange import views
from training.exchange.importer import views as importer
from training.exchange.sample import views as sample

urlpatterns = [
    path("import/", importer.upload, name="import"),
    path("import/<int:pk>/", importer.preview, name="import-preview"),
    path("imports/<int:pk>/undo/", importer.undo, name="undo-import"),
    path("export/", views.export, name="export"),
    path("archive/", include("training.exchange.archive.urls")),
    path("sample/add/", sample.add, name="add-sample"),
    path("sample/remove/", sample.remove, name="remove-sample"),
]
