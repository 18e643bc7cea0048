from typing import Literal

from rules.engine.parts import Frozen

Cause = Literal["turn", "nudge", "whisper", "mention", "episode", "recap"]


class Notice(Frozen):
    """A few words that bring someone back to the table. They quote nothing that was said there.

    One that is `public` is for the campaign's channel, and is made from what a spectator sees.
    Any other is for its seat alone.
    """

    cause: Cause
    occasion: str  # Nobody is sent two notices of one cause, seat and occasion.
    text: str  # plain text, with users' names in it. A recap's is Markdown, and may be long.
    seat: str = ""  # whom it is for. The channel's notice of an episode or a recap has none.
    public: bool = False
    about: str = ""  # the scene, entry or episode that caused it

    @property
    def subject(self) -> str:
        """One notice speaks for all that are waiting with the same subject."""
        about = "" if self.cause in ("whisper", "mention") else self.about
        return f"{self.cause} {self.seat} {about}"
