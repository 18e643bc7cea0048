from collections.abc import Callable, Mapping
from functools import wraps

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET, require_POST, require_safe

from tables.campaigns.access import require_gm, seat_or_404
from tables.campaigns.transactions import changing
from tables.models import DiscordId, PushSubscription, Recipient, Seat
from tables.notices.discord import Discord
from tables.notices.owners import owned_by
from tables.notices.pages.delivery_check import send_test
from tables.notices.pages.devices import device_name
from tables.notices.pages.forms import ChannelForm, DeviceForm, DiscordIdForm
from tables.notices.recipients import turn_on
from tables.notices.subscriptions import of_browser
from tables.notices.web_push import WebPush, public_site_key

DEVICES_PER_SEAT = 10


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """At the site's root and under a name that never changes, unlike a static file."""
    response = render(request, "notices/service-worker.js", content_type="text/javascript")
    response["Cache-Control"] = "no-cache"
    return response


@require_GET
def notices(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_or_404(request, campaign_id)
    device = of_browser(request).filter(seat=seat).first()
    channel = _channel(seat)
    discord_id = DiscordId.objects.filter(seat=seat).first()
    context = {
        "seat": seat,
        "site_key": public_site_key(),
        "device": device,
        "device_form": DeviceForm(initial=DeviceForm.initial_for(device), auto_id=False),
        "other_devices": [d for d in PushSubscription.objects.filter(seat=seat) if d != device],
        "channel": channel,
        "channel_form": ChannelForm(initial=ChannelForm.initial_for(channel)),
        "id_form": DiscordIdForm(initial={"number": discord_id}),
    }
    return render(request, "notices/notices.html", context)


def button(act: Callable[[HttpRequest, Seat], str]) -> Callable[..., HttpResponse]:
    """A POST that redirects to the page, so a secret address is never drawn in a bound form."""

    @sensitive_post_parameters()
    @require_POST
    @wraps(act)
    def view(request: HttpRequest, campaign_id: str) -> HttpResponse:
        try:
            messages.success(request, act(request, seat_or_404(request, campaign_id)))
        except ValidationError as refusal:
            messages.error(request, refusal.messages[0])
        return redirect("notices", campaign_id)

    return view


@button
def save_device(request: HttpRequest, seat: Seat) -> str:
    form = DeviceForm(request.POST)
    sent = _valid(form)
    keys = {"address": sent["endpoint"], "p256dh": sent["p256dh"], "auth": sent["auth"]}
    with changing(seat.campaign_id):
        # This browser's, from a session whose cookie it has lost.
        here = of_browser(request)
        PushSubscription.objects.filter(address=keys["address"]).exclude(pk__in=here).delete()
        device = here.filter(seat=seat).first()
        if not device and seat.recipients.count() >= DEVICES_PER_SEAT:
            raise ValidationError(f"A seat can have {DEVICES_PER_SEAT} devices. Remove one first.")
        device = device or PushSubscription(
            campaign=seat.campaign,
            seat=seat,
            service=WebPush.key,
            session_id=request.session.session_key,
            device=device_name(request.headers.get("User-Agent", "")),
        )
        _turn_on(device, keys | form.wants())
    # A browser has one subscription for all its tables, and may have just been given a new one.
    for at_another_table in of_browser(request).exclude(**keys):
        _turn_on(at_another_table, keys)
    return "Notices are on for this device."


@button
def save_channel(request: HttpRequest, seat: Seat) -> str:
    require_gm(seat)
    form = ChannelForm(request.POST)
    webhook = _valid(form)["webhook"]
    with changing(seat.campaign_id):
        channel = _channel(seat) or Recipient(campaign=seat.campaign, service=Discord.key)
        if not (address := webhook or channel.address):
            raise ValidationError("Paste the webhook's address from Discord.")
        _turn_on(channel, {"address": address, **form.wants()})
    return "The Discord channel is saved."


@button
def save_discord_id(request: HttpRequest, seat: Seat) -> str:
    if number := _valid(DiscordIdForm(request.POST))["number"]:
        DiscordId.objects.update_or_create(seat=seat, defaults={"number": number})
        return "Discord will mention you."
    DiscordId.objects.filter(seat=seat).delete()
    return "Discord will not mention you."


@button
def test(request: HttpRequest, seat: Seat) -> str:
    send_test(_chosen(request, seat), seat)
    return "The test is sent. It should arrive in a moment."


@button
def turn_off(request: HttpRequest, seat: Seat) -> str:
    recipient = _chosen(request, seat)
    with changing(seat.campaign_id):
        recipient.delete()
    return "Notices are off for that device." if recipient.seat_id else "The webhook is forgotten."


def _channel(seat: Seat) -> Recipient | None:
    return seat.campaign.recipients.filter(seat=None).first()


def _chosen(request: HttpRequest, seat: Seat) -> Recipient:
    for recipient in owned_by(seat):
        if str(recipient.pk) == request.POST.get("recipient"):
            return recipient
    raise ValidationError("Those notices are already off.")


def _valid(form: forms.Form) -> dict[str, str]:
    if not form.is_valid():
        raise ValidationError(form.errors.as_data())
    return form.cleaned_data


def _turn_on(recipient: Recipient, values: Mapping[str, object]) -> None:
    for name, value in values.items():
        setattr(recipient, name, value)
    turn_on(recipient)
