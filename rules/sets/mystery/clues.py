"""Leads and tasks follow their evidence, which any of the core's commands may move or discard."""

from rules import api
from rules.sets.mystery.crime.leads import lay_out_the_rest, plain_lead, recount
from rules.sets.mystery.crime.state import KIND, Lead
from rules.sets.mystery.evidence import take_out
from rules.sets.mystery.montage.state import Task


def keep_clues_in_step(play: api.Play) -> None:
    for id, part in tuple(play.changes.items()):
        was = play.base.part(id)
        if isinstance(part or was, api.Evidence):
            for lead in play.filed(Lead, id):
                _rank_if_just_found(play, lead)
                _follow(play, lead)
            for task in play.filed(Task, id):
                _follow(play, task)
            _lay_out(play, id)
        elif isinstance(part, Lead | Task):
            if part.evidence and play.part(id):
                _follow(play, part)
        elif isinstance(was, Lead):
            _clear_away_junk(play, was)
        elif isinstance(part, api.Scene) and _is_newly_prepared(play, part):
            lay_out_the_rest(play, part)


def _is_newly_prepared(play: api.Play, scene: api.Scene) -> bool:
    """Whether it has just become a prepared crime scene. A running one is laid out at its start."""
    was = play.base.find(api.Scene, scene.id)
    return scene.kind == KIND and scene.status == "prepared" and not (was and was.kind == KIND)


def _rank_if_just_found(play: api.Play, lead: Lead) -> None:
    """Orders leads as found here. Their evidence may have been found earlier, in another scene."""
    was = play.base.find(Lead, lead.id)
    is_ranked = not was or was.rank != lead.rank  # by Redo
    if lead.finding(play) and not (is_ranked or lead.finding(play.base)):
        play.change(lead, rank=play.next_rank())


def _follow(play: api.Play, holder: Lead | Task) -> None:
    item = play.find(api.Evidence, holder.evidence)
    if item and holder.owner in item.scenes:
        return
    if item and not play.base.part(holder.owner):  # The scene is a copy, or from an adventure.
        play.change(item, scenes=(*item.scenes, holder.owner))
    elif isinstance(holder, Task):
        play.change(holder, evidence="")
    else:
        play.remove(holder)
        if play.base.part(holder.id):  # Otherwise Undo brought it back, and must not be refused.
            recount(play, play.need(api.Scene, holder.owner))


def _lay_out(play: api.Play, id: str) -> None:
    """Unfound evidence that is put into a crime scene becomes one of its clues."""
    item, was = play.find(api.Evidence, id), play.base.find(api.Evidence, id)
    if not item or item.is_found:
        return
    settled = {*(was.scenes if was else ()), *(lead.owner for lead in play.filed(Lead, id))}
    for scene in (play.base.find(api.Scene, each) for each in item.scenes if each not in settled):
        if scene and scene.kind == KIND and scene.status != "ended":
            play.put(plain_lead(play, scene.id, id, play.new_id()))
            recount(play, scene)


def _clear_away_junk(play: api.Play, lead: Lead) -> None:
    """A clue outlasts its scene unfound, to be moved to another. Junk does not."""
    has_ended = play.need(api.Scene, lead.owner).status == "ended"
    item = play.find(api.Evidence, lead.evidence)
    is_kept = lead.evidence in play.changes  # by Redo, for words that were written since
    if has_ended and item and not (lead.is_clue or item.is_found or is_kept):
        take_out(play, item, lead.owner)
