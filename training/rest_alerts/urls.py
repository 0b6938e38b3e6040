from django.urls import path

from training.rest_alerts import views

urlpatterns = [
    path("rest-alert/key/", views.key),
    path("rest-alert/on/", views.switch_on),
    path("rest-alert/off/", views.switch_off),
    path("rest-alert/report/", views.report),
]
