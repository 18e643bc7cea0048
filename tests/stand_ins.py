"""A push service and a Discord on loopback, written from their documentation.

The push service follows RFC 8030, checks VAPID by RFC 8292, and a `Device` decrypts by RFC 8291.
It shares no code with the sender but the primitives of `cryptography`.
"""

import hmac
import json
import re
import secrets
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Event, Thread
from urllib.parse import parse_qs

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

SILENCE = "silence"
WEBHOOK_TOKEN = "s3cret-Token_" * 5
WEBHOOK_PATH = f"/api/webhooks/223704706495545344/{WEBHOOK_TOKEN}"


def decoded(text):
    return urlsafe_b64decode(text + "==")


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


def hkdf(salt, secret, info, length):
    return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\1", "sha256")[:length]


class Device:
    """A browser's end of a subscription, which is restricted to one site's key."""

    def __init__(self, site_key="", origin="https://fcm.googleapis.com", private=None, auth=None):
        self.site_key = site_key
        self.private = private or ec.generate_private_key(ec.SECP256R1())
        self.public = self.private.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.auth = auth or secrets.token_bytes(16)
        self.endpoint = f"{origin}/push/{secrets.token_urlsafe()}"
        self.shown = Queue()

    @property
    def subscription(self):
        keys = {"p256dh": encoded(self.public), "auth": encoded(self.auth)}
        return {"endpoint": self.endpoint, **keys}

    def decrypt(self, body):
        salt, record_size, sender, record = body[:16], body[16:20], body[21:86], body[86:]
        assert body[20] == len(sender)
        assert len(record) <= int.from_bytes(record_size), "a message is one record"
        shared = self.private.exchange(ec.ECDH(), point(sender))
        secret = hkdf(self.auth, shared, b"WebPush: info\0" + self.public + sender, 32)
        key = hkdf(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
        nonce = hkdf(salt, secret, b"Content-Encoding: nonce\0", 12)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


class PushService:
    def __init__(self, origin):
        self.origin = origin
        self.devices = {}

    def subscribe(self, site_key):
        device = Device(site_key, self.origin)
        self.devices[device.endpoint] = device
        return device

    def refusal(self, status):
        return status, {"Retry-After": "120"} if status == 429 else {}, b""

    def answer(self, url, headers, body):
        device = self.devices.get(url)
        if not device:
            return self.refusal(404)
        vapid = re.fullmatch(r"vapid t=([\w.-]+), ?k=([\w-]+)", headers.get("Authorization", ""))
        if not vapid:
            return self.refusal(401)
        if vapid[2] != device.site_key or not self._is_valid(*vapid.groups()):
            return self.refusal(403)
        if len(body) > 4096:
            return self.refusal(413)
        if not (
            headers.get("TTL", "").isdecimal()
            and headers.get("Content-Encoding") == "aes128gcm"
            and re.fullmatch(r"[\w-]{1,32}", headers.get("Topic", "none"), re.ASCII)
            and headers.get("Urgency", "normal") in ("very-low", "low", "normal", "high")
        ):
            return self.refusal(400)
        if int(headers["TTL"]):  # The device is asleep, so a message that cannot wait is lost.
            device.shown.put(json.loads(device.decrypt(body)))
        return 201, {"Location": f"{url}/message"}, b""

    def _is_valid(self, token, key):
        signed, _, signature = token.rpartition(".")
        header, claims = (json.loads(decoded(part)) for part in signed.split("."))
        r, s = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
        try:
            point(decoded(key)).verify(
                utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256())
            )
        except InvalidSignature:
            return False
        return (
            header["alg"] == "ES256"
            and claims["aud"] == self.origin
            and 0 < claims["exp"] - time.time() <= 24 * 60 * 60
            and claims["sub"].startswith(("mailto:", "https://"))
        )


class Discord:
    def __init__(self, origin):
        self.webhook = origin + WEBHOOK_PATH
        self.posted = Queue()

    def refusal(self, status):
        body = {
            404: {"message": "Unknown Webhook", "code": 10015},
            429: {"message": "You are being rate limited.", "retry_after": 119.5, "global": False},
        }.get(status, {"message": "Refused", "code": 0})
        return status, {"Retry-After": "120"} if status == 429 else {}, json.dumps(body).encode()

    def answer(self, url, headers, body):
        address, _, query = url.partition("?")
        if address != self.webhook:
            return self.refusal(404)
        message = json.loads(body) if headers["Content-Type"] == "application/json" else {}
        is_valid = 0 < len(message.get("content", "").encode("utf-16-le")) // 2 <= 2000
        if is_valid:
            named = set(re.findall(r"(?<!\\)<@!?(\d+)>", message["content"]))
            allowed = message.get("allowed_mentions", {"parse": ["users"]})
            if "users" not in allowed.get("parse", ()):
                named &= set(allowed.get("users", ()))
            self.posted.put(message | {"pinged": named})
        if parse_qs(query).get("wait") != ["true"]:
            return 204, {}, b""  # whether or not it was saved
        return (200, {}, b'{"id": "1"}') if is_valid else self.refusal(400)


class StandIns(ThreadingHTTPServer):
    """Both services on one port, told apart by their paths."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.push, self.discord = PushService(self.origin), Discord(self.origin)
        self.requests = []
        self.faults = deque()  # The next answers, in place of the right ones: a status or SILENCE.
        self.closing = Event()

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        url = server.origin + self.path
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        server.requests.append(url)
        service = server.discord if self.path.startswith("/api/") else server.push
        fault = server.faults.popleft() if server.faults else None
        if fault == SILENCE:
            server.closing.wait()
            return
        status, headers, answer = (
            service.refusal(fault) if fault else service.answer(url, self.headers, body)
        )
        if 300 <= status < 400:
            headers["Location"] = f"{server.origin}/elsewhere"
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(answer)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer)

    do_GET = do_POST  # noqa: N815 - so that a redirect that was followed is noted too

    def log_message(self, *message):
        pass
