"""The core's stored formats. The first upgrade takes format 1 to 2, and so on."""

from collections import defaultdict

from rules.engine.formats import Record, Records, Upgrade
from rules.engine.text.inline_notes import literal, noted, source_of


def _say_which_scenes_are_for_the_party(records: Records) -> None:
    """A prepared scene is, unless the GM left out someone who could have been chosen."""
    party = [a for a in records.of("actor") if a.get("pc") and not a.get("retired")]
    for scene in records.of("scene"):
        is_prepared = scene.get("status", "prepared") in ("prepared", "deleted")
        scene["party"] = is_prepared and (not party or _leaves_nobody_out(scene, party))


def _leaves_nobody_out(scene: Record, party: list[Record]) -> bool:
    """Ranks give the order in which things were made. An adventure has none."""
    if scene.get("private"):
        return False
    made = scene.get("rank", 0)
    chosen = [actor.get("rank", 0) for actor in party if actor["id"] in scene.get("cast", ())]
    others = [actor.get("rank", 0) for actor in party if actor["id"] not in scene.get("cast", ())]
    return all(rank > max(made, *chosen) if chosen else rank >= made for rank in others)


def _let_effects_follow_their_scene(records: Records) -> None:
    for effect in records.of("effect"):
        if effect["audience"].get("everyone") or effect["audience"].get("seats"):
            effect["origin"] = effect.get("scene", "")


def _keep_players_text_as_typed(records: Records) -> None:
    """A marker in a player's own character is no note of the GM's."""
    for actor in records.of("actor"):
        if actor.get("seat"):
            typed = {name: actor[name] for name in ("name", "title", "bio") if name in actor}
            actor |= {name: source_of(literal(text)) for name, text in typed.items()}


def _keep_inline_notes_for_the_gm(entry: Record) -> None:
    """In passages that were read aloud, and in cards. Chat has a seat, and stays as typed."""
    for_gm = []
    for telling in entry["tellings"]:
        body, audience = telling["body"], telling["audience"]
        is_passage = body.get("manner") == "narration" and not body.get("seat")
        name = "text" if is_passage else "story"
        written = body.get(name, "")
        if (audience.get("everyone") or audience.get("seats")) and noted(written) != written:
            telling["body"] = body | {name: str(noted(written))}
            if audience.get("everyone") or audience.get("gms"):
                only = "Its notes: GM only"
                for_gm.append({"audience": {"gms": True}, "body": body, "only": only})
    if for_gm and not _starts_with_the_gms_own(entry["tellings"]):
        entry["tellings"].insert(0, for_gm[0])


def _starts_with_the_gms_own(tellings: list[Record]) -> bool:
    first = tellings[0]["audience"]
    return bool(first.get("gms") and not first.get("everyone") and not first.get("seats"))


def _note_where_marks_were_found(records: Records) -> None:
    """Only for a statement on one board: with several, format 1 does not say where."""
    for statement in records.of("statement"):
        if len(scenes := statement.get("scenes", ())) == 1 and statement.get("marks"):
            statement["marked_in"] = [[mark, scenes[0]] for mark in statement["marks"]]


def _note_whom_the_players_have_met(records: Records) -> None:
    """Format 1 has the cast that each scene ended with, and the speakers of statements."""
    met: defaultdict[str, list[Record]] = defaultdict(list)
    for scene in records.of("scene"):
        if scene.get("status") in ("running", "ended"):
            cast = [actor for id in scene.get("cast", ()) if (actor := records.find(id))]
            seats = sorted({actor["seat"] for actor in cast if actor.get("seat")})
            audience = {"gms": True, "seats": seats} if scene.get("private") else {"everyone": True}
            for actor in cast:
                met[actor["id"]].append({"audience": audience, "scene": scene["id"]})
    for statement in records.of("statement"):
        if statement.get("heard_by"):
            met[statement["speaker"]].append({"audience": statement["heard_by"]})
    for id, each in met.items():
        records.add("sightings", id=f"{id}:sightings", owner=id, each=each)


def _turn_sources_into_remarks(records: Records) -> None:
    for clue in records.of("evidence"):
        if source := clue.pop("source", ""):
            remark = {"topic": "source", "text": source, "known_to": clue.get("known_to", {})}
            clue["remarks"] = [remark | {"scene": scene} for scene in clue.get("shown_in") or [""]]


def _turn_contradictions_into_links(records: Records) -> None:
    """A link was seen by whoever knew both its ends, unless it was found apart from them."""
    for statement in records.of("statement"):
        asides, clues = statement.pop("asides", {}), statement.pop("contradicted_by", ())
        for id in [clues] if isinstance(clues, str) else clues:
            link = records.add("link", source=id, target=statement["id"], relation="contradicts")
            clue, aside = records.find(id) or {}, asides.get(id)
            finders = aside["finders"] if aside else {"everyone": True}
            seen_by = _in_all(statement.get("heard_by") or {}, clue.get("known_to", {}), finders)
            if seen_by.get("everyone") or seen_by.get("seats"):
                boards = [s for s in clue.get("shown_in", ()) if s in statement.get("scenes", ())]
                link |= {"known_to": seen_by, "made_in": [aside["scene"]] if aside else boards}


def _in_all(*audiences: Record) -> Record:
    limited = [set(each.get("seats", ())) for each in audiences if not each.get("everyone")]
    if not limited:
        return {"everyone": True}
    return {"gms": True, "seats": sorted(set.intersection(*limited))}


def _list_the_rule_sets_in_use(records: Records) -> None:
    """Format 1 had these five, and listed those that were off."""
    rules = records.find(":table-rules") or records.add("table-rules", id=":table-rules")
    five, off = ("dialog", "maneuvers", "debate", "zones", "mystery"), rules.pop("switched_off", ())
    rules["rule_sets"] = [key for key in five if key not in off] or list(five)


UPGRADES = (
    Upgrade(
        core=2,
        tags={"dialog.statement": "statement"},
        parts=(
            _say_which_scenes_are_for_the_party,
            _let_effects_follow_their_scene,
            _keep_players_text_as_typed,
            _note_where_marks_were_found,
            _note_whom_the_players_have_met,
            _turn_contradictions_into_links,
            _turn_sources_into_remarks,
            _list_the_rule_sets_in_use,
        ),
        entries=(_keep_inline_notes_for_the_gm,),
    ),
)
