"""What is on this campaign's sheets, and how a rating is rolled."""

from typing import Self

from rules import api
from rules.sets.free.sheet.presets import PRESETS

LARGEST = 999  # of a rating or a target


class Definition(api.Definition, tag="free.definition"):
    @classmethod
    def presets(cls) -> dict[str, Self]:
        return {name: cls(p.lines, p.method, id=f":{cls.tag()}") for name, p in PRESETS.items()}

    def added_to(self, world: api.World) -> Self:
        api.check_method(self.method)
        return super().added_to(world)
