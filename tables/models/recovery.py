from django.db import models

from tables.models.links import digest_of
from tables.models.users import IS_GUEST, User


class RecoveryManager(models.Manager["Recovery"]):
    def keep(self, guest: User, phrase: str, *, replacing: int) -> bool:
        """False if that edition has been replaced already, as when a form is sent twice."""
        self.get_or_create(user=guest)
        unchanged = self.filter(user=guest, edition=replacing)
        return bool(unchanged.update(digest=digest_of(phrase), edition=replacing + 1))

    def edition_of(self, user: User) -> int:
        return self.filter(user=user).values_list("edition", flat=True).first() or 0

    def holder_of(self, phrase: str) -> User | None:
        guests = User.objects.filter(IS_GUEST, is_active=True)
        return guests.filter(recovery__digest=digest_of(phrase)).first()


class Recovery(models.Model):
    """A guest's answer to the offer of a recovery phrase: its hash, or none if they declined.

    It names the guest and no seat, so it opens only what is still theirs. A phrase is too random
    to need a slow hash or a salt, and so it needs no name beside it.
    """

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="recovery")
    digest = models.CharField(max_length=64, unique=True, null=True)  # noqa: DJ001 - NULLs never collide
    edition = models.PositiveIntegerField(default=0)  # how many phrases they have made

    objects = RecoveryManager()

    def __str__(self) -> str:
        return f"recovery of user {self.pk}"
