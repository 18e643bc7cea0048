import secrets

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse

from rules.core.emblems.choice import person_emblem

MOST_CHARACTERS = 200


def new_id() -> str:
    return secrets.token_hex(8)


class Character(models.Model):
    id = models.CharField(primary_key=True, max_length=32, default=new_id, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="characters")
    name = models.TextField()
    title = models.TextField(blank=True)
    bio = models.TextField(blank=True)
    portrait = models.BinaryField(default=b"")
    emblem = models.TextField(blank=True, default="")
    # The values typed into each sheet's form. A campaign's own structs would not do here, as they
    # depend on its house values and hold the ids of its parts.
    sheets = models.JSONField(default=dict, help_text="By rule set, and then by field.")
    definitions = models.JSONField(
        default=dict, blank=True, help_text="By rule set: what is on a sheet that a GM defined."
    )

    class Meta:
        ordering = ("name", "id")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("character", args=[self.id])

    @property
    def shown_emblem(self) -> str:
        return self.emblem or person_emblem(self.name, self.title)

    def check_room(self) -> None:
        if self.owner.characters.exclude(id=self.id).count() >= MOST_CHARACTERS:
            fault = f"A library holds up to {MOST_CHARACTERS} characters. Delete one first."
            raise ValidationError(fault)
