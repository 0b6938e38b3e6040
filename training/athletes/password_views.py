"""The pages that ask for the password again: changing it, and deleting the account."""

from django import forms
from django.contrib import messages
from django.contrib.auth import authenticate, logout, update_session_auth_hash
from django.contrib.auth.password_validation import validate_password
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

    def __init__(self, request: Request) -> None:
        super().__init__(posted(request))
        self.request = request

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        # Unlike check_password(), this is throttled: an open session must not allow guessing.
        if not authenticate(self.request, username=self.request.user.username, password=password):
            raise forms.ValidationError("That is not your password.")
        return password


class NewPasswordForm(PasswordForm):
    new_password = forms.CharField(
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        validators=[validate_password],
        help_text="At least 8 characters.",
    )
    again = forms.CharField(
        label="New password again",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def clean_again(self) -> str:
        again: str = self.cleaned_data["again"]
        if again != self.cleaned_data.get("new_password", again):
            raise forms.ValidationError("The two passwords differ.")
        return again


def change_password(request: Request) -> HttpResponse:
    form = NewPasswordForm(request)
    if not form.is_valid():
        return form_page(request, "athletes/password.html", {"form": form})
    request.user.set_password(form.cleaned_data["new_password"])
    request.user.save(update_fields=["password"])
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
