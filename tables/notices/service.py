"""What the sender needs to know of a service that delivers notices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import ClassVar, Literal

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.http import is_same_domain
from yarl import URL

from rules.core.notices.notice import Notice
from tables.models import Recipient

LONGEST_ADDRESS = 2000


@dataclass(frozen=True, repr=False)
class Request:
    """A POST. All of it is secret, so it has no repr."""

    url: str
    body: bytes
    headers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, repr=False)
class Response:
    status: int
    headers: Mapping[str, str] = field(default_factory=dict)  # by lower-case name
    body: bytes = b""  # the first few kilobytes


@dataclass(frozen=True)
class Verdict:
    """After `refused`, that notice is dropped. After `gone`, so is the recipient's address."""

    result: Literal["sent", "retry", "refused", "gone"]
    fault: str = ""  # for the recipient's owner, in our own words and never the service's
    wait: float = 0  # seconds, if the service asks for a pause before the next request


class Service:
    key: ClassVar[str]  # as in `Recipient.service`
    name: ClassVar[str]  # as it begins a sentence
    hosts: ClassVar[tuple[str, ...]]  # One that starts with a dot includes its subdomains.

    def requests(self, recipient: Recipient, notice: Notice) -> Sequence[Request]:
        """One, several for a long recap, or none to pass it over. It may read the database."""
        raise NotImplementedError

    def check_address(self, address: str) -> None:
        """Raises ValidationError, which never quotes the address."""
        if not (is_stand_in(address) or self._is_listed(address)):
            hosts = ", ".join(host.lstrip(".") for host in self.hosts)
            raise ValidationError(f"Parley sends these notices only over HTTPS, to {hosts}.")

    def verdict(self, response: Response) -> Verdict:
        status = response.status
        if HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
            return Verdict("sent")
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            return Verdict("gone", f"{self.name} no longer knows this address ({status}).")
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            return Verdict("retry", f"{self.name} asked Parley to slow down.", _wait(response))
        if status == HTTPStatus.REQUEST_TIMEOUT or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return Verdict("retry", f"{self.name} is out of order ({status}).", _wait(response))
        if status < HTTPStatus.BAD_REQUEST:
            return Verdict("refused", f"{self.name} sent a redirect, which Parley never follows.")
        return Verdict("refused", f"{self.name} refused a notice ({status}).")

    def _is_listed(self, address: str) -> bool:
        url = _parsed(address)
        is_listed = any(is_same_domain(url.raw_host or "", host) for host in self.hosts)
        return is_listed and (url.scheme, url.port) == ("https", 443)


def is_stand_in(address: str) -> bool:
    url = _parsed(address)
    return settings.NOTICE_STAND_INS and (url.scheme, url.raw_host) == ("http", "127.0.0.1")


def _parsed(address: str) -> URL:
    """By the HTTP client's own parser, so that the host which is checked is the one it calls."""
    if len(address) > LONGEST_ADDRESS or not (address.isascii() and address.isprintable()):
        return URL()
    try:
        url = URL(address)
    except ValueError:
        return URL()
    return URL() if "@" in url.raw_authority else url


def _wait(response: Response) -> float:
    """Retry-After is a number of seconds, or a date."""
    asked = response.headers.get("retry-after", "")
    try:
        return float(asked)
    except ValueError:
        try:
            return (parsedate_to_datetime(asked) - timezone.now()).total_seconds()
        except (TypeError, ValueError):
            return 0
