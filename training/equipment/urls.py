from django.urls import path

from training.equipment import views

urlpatterns = [
    path("gyms/", views.gym_list, name="gyms"),
    path("gyms/switch/", views.gym_switch, name="gym-switch"),
    path("gyms/<int:pk>/", views.gym_detail, name="gym"),
    path("gyms/<int:pk>/delete/", views.gym_delete, name="gym-delete"),
]
