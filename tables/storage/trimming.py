"""Deleting the old records of a campaign that nothing can need any more."""

from rules.engine.history.steps import UNDO_DEPTH
from tables.models import StepRecord, UndoRecord
from tables.storage.chance import REAL_CHANCE

TRIM_EVERY = 50  # steps
DAY = 24 * 60 * 60
# A step is what stops its command from happening twice, so it must outlast every resending.
RESEND_FOR = 14 * DAY  # static/js/table/connection.js has the same limit
KEEP_STEPS_FOR = 30 * DAY
FEWEST_STEPS = 1000  # however old they are
MOST_AT_ONCE = 4 * TRIM_EVERY  # so that a long backlog holds up no move


def trim(campaign: str, version: int) -> None:
    """Call it in the transaction that stores this version."""
    if version % TRIM_EVERY == 0:
        if version > UNDO_DEPTH:
            _forget_old_undos(campaign)
        if version > FEWEST_STEPS:
            _forget_old_steps(campaign, version)


def _forget_old_undos(campaign: str) -> None:
    undos = UndoRecord.objects.filter(campaign_id=campaign)
    newest_to_go = undos.order_by("-version").values("version")[UNDO_DEPTH : UNDO_DEPTH + 1]
    undos.filter(version__lte=newest_to_go).delete()


def _forget_old_steps(campaign: str, version: int) -> None:
    """Only from the start, even if the clock was once set back: a gap would go unnoticed."""
    steps = StepRecord.objects.filter(campaign_id=campaign).order_by("version")
    long_ago = REAL_CHANCE.now() - KEEP_STEPS_FOR
    oldest, at = steps.values_list("version", "at")[0]
    if at < long_ago:
        end = min(oldest + MOST_AT_ONCE, version - FEWEST_STEPS + 1)
        recent = steps.filter(version__lt=end, at__gte=long_ago).first()
        steps.filter(version__lt=recent.version if recent else end).delete()
