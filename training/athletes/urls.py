from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from training.athletes import password_views, token_views, views

urlpatterns = [
    path("settings/unit/", views.switch_unit, name="unit-switch"),
    path("login/", LoginView.as_view(template_name="athletes/login.html"), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("settings/", views.settings, name="settings"),
    path("settings/password/", password_views.change_password, name="password"),
    path("settings/delete-account/", password_views.delete, name="account-delete"),
    path("tokens/", token_views.index, name="tokens"),
    path("tokens/<int:pk>/revoke/", token_views.revoke, name="token-revoke"),
    path("body-weight/", views.body_weights, name="body-weights"),
    path("body-weight/<int:pk>/delete/", views.body_weight_delete, name="body-weight-delete"),
]
