from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from training.athletes.models import ApiToken, Athlete
from training.athletes.request import Request
from training.athletes.tokens import add_token
from training.common.http import form_page, posted

PAGE = "athletes/tokens.html"


class TokenForm(forms.ModelForm[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ["name", "is_read_only"]

    def __init__(self, data: Any, athlete: Athlete) -> None:
        super().__init__(data)
        self.athlete = athlete

    def clean_name(self) -> str:
        """This also keeps a reload of the page from making a second token."""
        name: str = self.cleaned_data["name"]
        if self.athlete.api_tokens.filter(name=name).exists():
            raise forms.ValidationError(
                "You have a token of that name. If you have lost it, revoke it and make another."
            )
        return name


def index(request: Request) -> HttpResponse:
    athlete = request.user
    form, tokens = TokenForm(posted(request), athlete), athlete.api_tokens.all()
    if not form.is_valid():
        return form_page(request, PAGE, {"form": form, "tokens": tokens})
    # Shown in this answer alone: a redirect would have to keep it somewhere.
    secret = add_token(athlete, **form.cleaned_data)
    return render(
        request, PAGE, {"form": TokenForm(None, athlete), "tokens": tokens, "secret": secret}
    )


@require_POST
def revoke(request: Request, pk: int) -> HttpResponse:
    token = get_object_or_404(request.user.api_tokens, pk=pk)
    token.delete()
    messages.success(request, f"Revoked “{token}”.")
    return redirect("tokens")
