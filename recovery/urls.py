from django.urls import path

from recovery import views

urlpatterns = [path("api/recovery", views.api, name="api-recovery")]
