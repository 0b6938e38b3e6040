from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from training.athletes.request import Request
from training.exchange.sample.add_sample import add_sample


@require_POST
def add(request: Request) -> HttpResponse:
    add_sample(request.user)
    messages.success(request, "Added a sample history. Importing your own log removes it.")
    return redirect("dashboard")


@require_POST
def remove(request: Request) -> HttpResponse:
    request.user.imports.filter(is_sample=True).delete()
    messages.success(request, "Removed the sample history.")
    return redirect("dashboard")
