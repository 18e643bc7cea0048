import hashlib
import secrets
from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from tables.models.users import User


class Purpose(models.TextChoices):
    ADMIN = "admin"
    SIGN_UP = "sign-up"
    RESET = "reset"
    DEVICE = "device"
    DEMO = "demo"


LIFETIMES = {
    Purpose.ADMIN: timedelta(days=1),
    Purpose.SIGN_UP: timedelta(days=7),
    Purpose.RESET: timedelta(days=1),
    Purpose.DEVICE: timedelta(minutes=10),
    Purpose.DEMO: timedelta(days=1),
}
# A link that was made while the clock was far ahead would otherwise work until it caught up.
TOO_FAR_AHEAD = max(LIFETIMES.values()) + timedelta(days=1)


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class LinkManager(models.Manager["Link"]):
    def issue(self, purpose: Purpose, user: User | None = None, *, page: str = "link") -> str:
        """Make a link and return its path, which cannot be looked up again."""
        self.filter(expires__lte=timezone.now()).delete()
        if purpose != Purpose.SIGN_UP:  # Those go to many people; any other replaces the last.
            self.filter(purpose=purpose, user=user).delete()
        token = secrets.token_urlsafe(24)
        expires = timezone.now() + LIFETIMES[purpose]
        self.create(digest=digest_of(token), purpose=purpose, user=user, expires=expires)
        return reverse(page, args=[token])

    def find(self, token: str) -> "Link | None":
        now = timezone.now()
        alive = self.filter(expires__gt=now, expires__lt=now + TOO_FAR_AHEAD)
        alive = alive.exclude(user__is_active=False)
        if not settings.DEMO:
            alive = alive.exclude(purpose=Purpose.DEMO)
        return alive.filter(digest=digest_of(token)).first()


class Link(models.Model):
    """A link that works once. Only its hash is kept, so a copy of the database opens nothing."""

    digest = models.CharField(primary_key=True, max_length=64)
    purpose = models.CharField(max_length=16, choices=Purpose)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="links")
    expires = models.DateTimeField()

    objects = LinkManager()

    def __str__(self) -> str:
        return f"{self.purpose} link"

    @property
    def holder(self) -> User:
        """Whom the link signs in. One that creates an account has nobody yet."""
        if self.user is None:
            raise User.DoesNotExist
        return self.user
