"""The pages that ask for the password again: changing it, and deleting the account."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import authenticate, logout, update_session_auth_hash
from django.contrib.auth.forms import SetPasswordForm
from django.http import HttpResponse
from django.shortcuts import redirect

from training.athletes.delete_account import LastAdmin, delete_account
from training.athletes.request import Request
from training.common.http import form_page, posted


class PasswordForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: Request, **kwargs: Any) -> None:
        super().__init__(data=posted(request), **kwargs)
        self.request = request

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        # Unlike check_password(), this is throttled: an open session must not allow guessing.
        if not authenticate(self.request, username=self.request.user.username, password=password):
            raise forms.ValidationError("That is not your password.")
        return password


class NewPasswordForm(PasswordForm, SetPasswordForm):  # type: ignore[type-arg]
    field_order = ["password"]

    def __init__(self, request: Request) -> None:
        super().__init__(request, user=request.user)
        self.fields["new_password1"].help_text = "At least 8 characters."


def change_password(request: Request) -> HttpResponse:
    form = NewPasswordForm(request)
    if not form.is_valid():
        return form_page(request, "athletes/password.html", {"form": form})
    form.save()
    update_session_auth_hash(request, request.user)
    messages.success(request, "Password changed. Your other devices are logged out.")
    return redirect("settings")


def delete(request: Request) -> HttpResponse:
    form = PasswordForm(request)
    if form.is_valid():
        try:
            delete_account(request.user)
        except LastAdmin:
            form.add_error(None, "You are the only admin. Make another athlete an admin first.")
        else:
            logout(request)
            messages.success(request, "Your account is deleted.")
            return redirect("login")
    return form_page(request, "athletes/delete_account.html", {"form": form})
