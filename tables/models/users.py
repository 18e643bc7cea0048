import secrets
import unicodedata
from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import models

from tables.models.site import Site

# Nobody can register a name with a space in it, so those are Parley's own to give.
DEMO_GM = "demo GM"
IS_GUEST = models.Q(password__startswith=UNUSABLE_PASSWORD_PREFIX)
IS_ACTIVE_ACCOUNT = ~IS_GUEST & models.Q(is_active=True)


def fold_case(username: str) -> str:
    """Phones capitalise whatever is typed, and a database may know the cases of A to Z alone."""
    # Goes through upper case and drops the dot, so that Turkish ı and İ both match i.
    folded = unicodedata.normalize("NFKC", username).upper().casefold().replace("i\u0307", "i")
    return unicodedata.normalize("NFKC", folded)


class UserManager(auth.UserManager["User"]):
    def called(self, username: str) -> list["User"]:
        """By name in any case, an exact match first. Old accounts may differ by case alone."""
        users = self.filter(folded_username=fold_case(username)).order_by("namesake")
        return sorted(users, key=lambda user: user.username != username)

    def get_by_natural_key(self, username: str | None) -> "User":
        if users := self.called(username or ""):
            return users[0]
        raise self.model.DoesNotExist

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

    folded_username = models.TextField(editable=False)
    # Tells apart older accounts whose names differ only in case. Every new one has 0.
    namesake = models.PositiveSmallIntegerField(default=0, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    REQUIRED_FIELDS: ClassVar[list[str]] = []

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=("folded_username", "namesake"), name="one_user_per_name"
            ),
        )

    def save(self, **options: Any) -> None:
        self.folded_username = fold_case(self.username)
        super().save(**options)

    @property
    def is_guest(self) -> bool:
        return not self.has_usable_password()

    @property
    def is_demo_gm(self) -> bool:
        return self.username == DEMO_GM

    @property
    def may_keep_a_phrase(self) -> bool:
        """The demo's GM is whoever has the latest link, so that seat gets no recovery phrase."""
        return self.is_guest and not self.is_demo_gm

    def has_a_phrase(self) -> bool:
        return hasattr(self, "recovery") and self.recovery.digest is not None

    def may_be_offered_a_phrase(self) -> bool:
        return self.may_keep_a_phrase and not hasattr(self, "recovery")

    def has_something_to_lose(self) -> bool:
        return self.seats.exists() or self.characters.exists()

    def has_something_to_carry(self) -> bool:
        """Whether a guest has a seat, a library or a place at a door, to take to an account."""
        return self.carried_seats().exists() or self.characters.exists() or self.admissions.exists()

    def carried_seats(self) -> "models.QuerySet[Any]":
        """The seats that a guest can take to an account. The demo's GM stays a guest."""
        return self.seats.exclude(campaign__owner=self)

    def may_create_campaigns(self) -> bool:
        # A guest can set a password unasked, so having one is not enough.
        return not self.is_guest and (self.invited or self.is_superuser or Site.load().open_sign_up)
