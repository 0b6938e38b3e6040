import json

from django.contrib.auth.decorators import login_not_required
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse

from config.static_files import urls_for_offline_use


@login_not_required
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok", content_type="text/plain")


@login_not_required
def manifest(request: HttpRequest) -> HttpResponse:
    return render(request, "config/manifest.json", content_type="application/manifest+json")


@login_not_required
def service_worker(request: HttpRequest) -> HttpResponse:
    """Not a static file, because a worker only serves the pages below its own URL."""
    files = json.dumps([reverse("offline"), *urls_for_offline_use()])
    script = render_to_string("config/service-worker.js")
    return HttpResponse(f"const FILES = {files};\n\n{script}", content_type="text/javascript")
