"""A new athlete, with the body weight and gym that advice needs from the first minute."""

from django import forms
from django.contrib.auth.forms import UsernameField
from django.contrib.auth.password_validation import validate_password
from django.db import transaction

from config.models import Invitation
from training.athletes.body_weight import record_body_weight
from training.athletes.forms import ProfileForm
from training.athletes.models import Athlete
from training.equipment.gyms import create_gym


class NewAthleteForm(ProfileForm):
    password = forms.CharField(
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
        help_text="At least 8 characters.",
    )
    field_order = ["username", "password", "unit", "body_weight", "time_zone"]
    checks_password_strength = True

    class Meta(ProfileForm.Meta):
        fields = ["username", "unit", "time_zone"]
        help_texts = {"username": ""}
        field_classes = {"username": UsernameField}  # which tells a phone not to capitalise

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if Athlete.objects.named(name):
            raise self.instance.unique_error_message(Athlete, ["username"])
        return name

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if self.checks_password_strength:
            validate_password(password)
        return password

    @transaction.atomic
    def create(self, is_admin: bool, gym: str = "full-gym") -> Athlete:
        athlete, answers = self.instance, self.cleaned_data
        athlete.is_staff = athlete.is_superuser = is_admin
        athlete.set_password(answers["password"])
        athlete.save()
        record_body_weight(athlete, athlete.today(), answers["body_weight"], athlete.unit)
        create_gym(athlete, gym)
        # Or the first run's link would work again once the last account is deleted.
        Invitation.objects.filter(makes_admin=True).delete()
        return athlete
