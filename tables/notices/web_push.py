"""Web Push (RFC 8030). Only the browser can read a notice (8291), and the site signs it (8292)."""

import time
from functools import lru_cache
from urllib.parse import urlsplit

import http_ece
import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from py_vapid import Vapid

from rules.core.notices.notice import Notice
from tables.accounts.session_store import is_signed_in_as
from tables.models import PushSubscription, Recipient
from tables.notices.links import table_path
from tables.notices.service import Request, Service
from tables.reach.switch import SWITCH

HOUR = 60 * 60
KEPT_FOR = 24 * HOUR  # by the service, for a device that is switched off
LONGEST_TEXT = 500  # characters, which always fit in the 4,096 bytes that a service must take
CURVE = ec.SECP256R1()
NO_CONTACT = "mailto:nobody@example.org"  # Apple's service refuses a token that names none.


class WebPush(Service):
    key = "push"
    name = "The browser's push service"
    hosts = (
        "fcm.googleapis.com",
        "jmt17.google.com",
        "updates.push.services.mozilla.com",
        ".push.apple.com",
        ".notify.windows.com",
    )

    def requests(self, recipient: Recipient, notice: Notice) -> list[Request]:
        subscriptions = PushSubscription.objects.select_related("campaign", "seat__user", "session")
        device = subscriptions.filter(pk=recipient.pk).first()
        if not (device and device.seat and is_signed_in_as(device.session, device.seat.user)):
            return []
        # A newer notice of one cause replaces the older, both at the service and on the screen.
        topic = salted_hmac("push topic", f"{device.seat_id} {notice.cause}").hexdigest()[:32]
        message = {
            "title": device.campaign.name,
            "body": notice.text[:LONGEST_TEXT],
            "path": table_path(device.campaign_id),
            "tag": topic,
        }
        endpoint = urlsplit(recipient.address)
        audience = f"{endpoint.scheme}://{endpoint.netloc}"
        headers = {
            "Authorization": _authorization(audience, int(time.time() // HOUR), _contact()),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(KEPT_FOR),
            "Topic": topic,
            "Urgency": "high",  # Any less may wait until a sleeping phone is woken.
        }
        body = http_ece.encrypt(
            msgspec.json.encode(message),
            private_key=ec.generate_private_key(CURVE),
            dh=urlsafe_base64_decode(device.p256dh),
            auth_secret=urlsafe_base64_decode(device.auth),
        )
        return [Request(recipient.address, body, headers)]


def public_site_key() -> str:
    """What a browser subscribes with, so that only this site can send to it."""
    point = _site_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def _site_key() -> ec.EllipticCurvePrivateKey:
    """Derived from the secret key, which every process has and every backup holds."""
    digest = salted_hmac("VAPID", "site key", algorithm="sha256").digest()
    # One bit fewer than the curve's order has, so that it is always in range.
    return ec.derive_private_key((int.from_bytes(digest) >> 1) + 1, CURVE)


def _contact() -> str:
    origin = settings.PUBLIC_ORIGIN or SWITCH.shared_origin
    return origin if origin.startswith("https:") else NO_CONTACT


@lru_cache(maxsize=64)  # Apple asks for no more than one new token an hour.
def _authorization(audience: str, hour: int, contact: str) -> str:
    claims = {"aud": audience, "exp": (hour + 12) * HOUR, "sub": contact}
    signer = Vapid(_site_key(), {"no-strict": True})  # It would refuse a contact with a port.
    return str(signer.sign(claims)["Authorization"])
