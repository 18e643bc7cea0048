from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePublicKey
from django import forms
from django.utils.http import urlsafe_base64_decode

from tables.models import Recipient
from tables.notices.discord import Discord
from tables.notices.web_push import CURVE, WebPush

AUTH_BYTES = 16
POINT_BYTES = 65  # uncompressed
BAD_KEYS = "This browser's keys for notices are not valid."


class WantsForm(forms.Form):
    """Its checkboxes are named for the fields of `Recipient` that they set."""

    def wants(self) -> dict[str, bool]:
        return {name: on for name, on in self.cleaned_data.items() if name.startswith("wants_")}

    @classmethod
    def initial_for(cls, recipient: Recipient | None) -> dict[str, bool]:
        names = (name for name in cls.base_fields if name.startswith("wants_"))
        return {name: getattr(recipient or Recipient(), name) for name in names}


class DeviceForm(WantsForm):
    wants_turns = forms.BooleanField(label="It is my move", required=False)
    wants_messages = forms.BooleanField(label="A whisper or a mention", required=False)
    wants_episodes = forms.BooleanField(label="An episode starts", required=False)
    endpoint = forms.CharField(validators=[WebPush().check_address])
    p256dh = forms.CharField(max_length=88)
    auth = forms.CharField(max_length=24)

    def clean_p256dh(self) -> str:
        try:
            EllipticCurvePublicKey.from_encoded_point(CURVE, self._key("p256dh", POINT_BYTES))
        except ValueError as error:
            raise forms.ValidationError(BAD_KEYS) from error
        return str(self.cleaned_data["p256dh"])

    def clean_auth(self) -> str:
        try:
            self._key("auth", AUTH_BYTES)
        except ValueError as error:
            raise forms.ValidationError(BAD_KEYS) from error
        return str(self.cleaned_data["auth"])

    def _key(self, name: str, size: int) -> bytes:
        key = urlsafe_base64_decode(self.cleaned_data[name])
        if len(key) != size:
            raise ValueError(name)
        return key


class ChannelForm(WantsForm):
    webhook = forms.CharField(
        label="Webhook address",
        required=False,
        validators=[Discord().check_address],
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
    )
    wants_turns = forms.BooleanField(label="Whose move it is", required=False)
    wants_messages = forms.BooleanField(label="Mentions in open chat", required=False)
    wants_episodes = forms.BooleanField(label="An episode starts", required=False)
    wants_recaps = forms.BooleanField(label="The recap, when an episode ends", required=False)


class DiscordIdForm(forms.Form):
    number = forms.RegexField(
        r"^[0-9]{17,20}$",
        strip=True,
        label="Your Discord user ID",
        required=False,
        help_text="In Discord's settings turn on Advanced, Developer Mode. Then open your own "
        "profile and choose Copy User ID. Leave it empty not to be mentioned.",
        error_messages={
            "invalid": "A Discord user ID is 17 to 20 digits. It is not your username."
        },
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
    )
