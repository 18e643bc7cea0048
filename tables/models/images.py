from django.db import models


class ImageRecord(models.Model):
    """The bytes of a picture. The parts and entries that name its key say who may see it."""

    campaign = models.ForeignKey("tables.Campaign", models.CASCADE, db_index=False)
    key = models.CharField(max_length=32)
    webp = models.BinaryField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("campaign", "key"), name="one_image_per_key"),
        )

    def __str__(self) -> str:
        return self.key


class ImageStatus(models.Model):
    """It has a row of its own, because SQLite would read and write the bytes along with it."""

    campaign = models.ForeignKey("tables.Campaign", models.CASCADE, db_index=False)
    key = models.CharField(max_length=32)
    uploader = models.CharField(max_length=32, blank=True, help_text="A seat's id.")
    unused_since = models.DateTimeField(null=True, help_text="Empty while anything holds it.")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("campaign", "key"), name="one_status_per_image"),
        )

    def __str__(self) -> str:
        return self.key
