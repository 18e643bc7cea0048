from typing import Any

from django import forms
from django.forms.boundfield import BoundWidget
from django.http import QueryDict

from rules.core.rulebook import RuleSet
from rules.engine.text.blank_text import is_blank
from rules.engine.text.wording import quoted
from rules.registry import RULEBOOK
from tables.campaigns.names import tidy
from tables.campaigns.seating import refuse_reserved
from tables.models import Seat
from tables.models.campaigns import CAMPAIGN_NAME_LENGTH, SEAT_NAME_LENGTH, Role


class NameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        name = tidy(super().to_python(value) or "")
        return "" if is_blank(name) else name

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return super().widget_attrs(widget) | {"dir": "auto"}


class SeatNameForm(forms.Form):
    name = NameField(
        label="Your name",
        max_length=SEAT_NAME_LENGTH,
        error_messages={"required": "Type a name that the others can read."},
    )


class JoinForm(SeatNameForm):
    watching = forms.BooleanField(label="I am only here to watch", required=False)

    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data)
        self.fields["name"].widget.attrs["autofocus"] = True

    @property
    def role(self) -> Role:
        return Role.SPECTATOR if self.cleaned_data["watching"] else Role.PLAYER


class GiveSeatForm(forms.Form):
    def __init__(self, seat: Seat, data: QueryDict | None) -> None:
        super().__init__(data)
        advice = "Choose someone who has a seat at this table."
        self.fields["to"] = forms.ModelChoiceField(
            seat.campaign.seats.exclude(pk=seat.pk).exclude(user=None),
            label="Give it to",
            empty_label="Choose…",
            error_messages={"required": advice, "invalid_choice": advice},
        )


class CampaignNameForm(forms.Form):
    name = NameField(label="Campaign name", max_length=CAMPAIGN_NAME_LENGTH)


class NewCampaignForm(CampaignNameForm):
    gm_name = NameField(
        label="Your name at the table", max_length=SEAT_NAME_LENGTH, validators=[refuse_reserved]
    )
    rule_sets = forms.MultipleChoiceField(
        label="What does your group play?",
        choices=[(rules.key, rules.name) for rules in RULEBOOK.sets],
        widget=forms.CheckboxSelectMultiple,
        required=False,
        help_text=f"Tick one or several. With none, you get {quoted(RULEBOOK.fallback.name)}. "
        "You can change this later.",
    )

    def clean_rule_sets(self) -> list[str]:
        return [rules.key for rules in RULEBOOK.chosen(self.cleaned_data["rule_sets"])]

    def games(self) -> list[tuple[BoundWidget, RuleSet]]:
        """Each checkbox with its rule set. The one for any other game comes last."""
        pairs = zip(self["rule_sets"].subwidgets, RULEBOOK.sets, strict=True)
        return sorted(pairs, key=lambda pair: pair[1].for_any_game)
