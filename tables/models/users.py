import secrets
from typing import TYPE_CHECKING, ClassVar

from django.contrib.auth import models as auth
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import models

from tables.models.site import Site

if TYPE_CHECKING:
    from tables.models.campaigns import Seat

# Nobody can register a name with a space in it, so those are Parley's own to give.
DEMO_GM = "demo GM"
IS_GUEST = models.Q(password__startswith=UNUSABLE_PASSWORD_PREFIX)
IS_ACTIVE_ACCOUNT = ~IS_GUEST & models.Q(is_active=True)


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        # Phones capitalise the first letter of whatever is typed.
        return self.get(username__iexact=username)

    def has_admin(self) -> bool:
        return self.filter(is_superuser=True, is_active=True).exists()

    def create_guest(self) -> "User":
        return self.create_user(f"guest {secrets.token_hex(8)}")


class User(auth.AbstractUser):
    """An account, or a guest: someone with no password, known only by their browser's session."""

    invited = models.BooleanField(
        "may create campaigns",
        default=False,
        help_text="While sign-up is open, every account may.",
    )

    objects: ClassVar[UserManager] = UserManager()

    REQUIRED_FIELDS: ClassVar[list[str]] = []

    @property
    def is_guest(self) -> bool:
        return not self.has_usable_password()

    @property
    def is_demo_gm(self) -> bool:
        return self.username == DEMO_GM

    def has_something_to_lose(self) -> bool:
        return self.seats.exists() or self.characters.exists()

    def carried_seats(self) -> "models.QuerySet[Seat]":
        """The seats that a guest can take to an account. The demo's GM stays a guest."""
        return self.seats.exclude(campaign__owner=self)

    def may_create_campaigns(self) -> bool:
        # A guest can set a password unasked, so having one is not enough.
        return not self.is_guest and (self.invited or self.is_superuser or Site.load().open_sign_up)
