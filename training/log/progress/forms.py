from django import forms


class TargetForm(forms.Form):
    weekly_sets = forms.IntegerField(label="Target sets a week", min_value=1, max_value=50)
