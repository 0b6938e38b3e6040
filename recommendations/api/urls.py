from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import path, re_path
from django.views.decorators.csrf import csrf_exempt


def api(request: HttpRequest, route: str = "") -> HttpResponse:
    # django-ninja and pydantic take 12 MB, which a worker that only serves pages can do without.
    from recommendations.api.dispatch import dispatch

    return dispatch(request)


@csrf_exempt  # it only reads, and any other method gets 405
@login_not_required
def document(request: HttpRequest) -> HttpResponse:
    return api(request)


urlpatterns = [
    path("api/openapi.json", document, name="api-document"),
    re_path(r"^api/(?P<route>.*)", api),
]
