from django.urls import path

from training.exchange import views

urlpatterns = [
    path("import/", views.upload, name="import"),
    path("import/<int:pk>/", views.preview, name="import-preview"),
    path("imports/<int:pk>/undo/", views.undo, name="undo-import"),
    path("export/", views.export, name="export"),
    path("sample/add/", views.add_sample, name="add-sample"),
    path("sample/remove/", views.remove_sample, name="remove-sample"),
]
