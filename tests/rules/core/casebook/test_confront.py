import pytest
from msgspec.structs import replace

from rules.core.casebook.cards import case_board
from rules.core.casebook.links import Link
from rules.core.casebook.statements import Statement
from rules.core.casebook.subjects import known_links
from rules.core.upgrades import UPGRADES
from rules.engine.decide import offer_for
from rules.engine.formats import Records
from rules.engine.refusal import Refusal
from rules.registry import RULEBOOK
from rules.testing.table import Table, counting_ids
from tests.rules.sets.dialog.interrogation import WatchedTable, found

REACTION = "I must have dropped it."


def prepare(table):
    """The alibi is said in one scene, in which the watch and a glove are found."""
    table.start("dialog")
    table.gm.prepare_evidence(name="Watch")
    found(table, "Glove")
    table.gm.prepare_statement(actor="Corvin", text="I was home.", contradicted_by=["Watch"])
    table.world.commit(
        {link.id: replace(link, reaction=REACTION) for link in table.world.filed(Link)}
    )
    table.gm.say_statement()
    table.gm.reveal_evidence("Watch")


def rule(table, **choices):
    table.gm.do(
        "rule-challenge" if table.scene.kind == "dialog" else "rule-confrontation", **choices
    )


def links(person):
    return known_links(person.table.world, person.viewer)


@pytest.mark.parametrize("kind", RULEBOOK.kinds)
def test_a_prepared_link_is_secret_until_it_is_made_in_any_later_scene(kind):
    table = Table(die=lambda sides: 1)
    prepare(table)
    table.gm.end_scene()
    table.start(kind)
    table.ann.confront(against="Watch")
    assert not links(table.ann)
    assert REACTION not in table.ann.knows
    rule(table)
    verdict, reaction = (line.body for line in table.bo.lines[-2:])
    assert (verdict.title, verdict.verdict, verdict.occasion) == ("Watch", "Contradiction", "clue")
    assert (reaction.speaker, reaction.text) == ("Corvin", REACTION)
    assert links(table.spectator)
    table.gm.undo()
    assert not links(table.ann)


@pytest.mark.parametrize("kind", ["dialog", "travel"])
@pytest.mark.parametrize("guess", ["Glove", "Watch"])
def test_a_challenge_that_fails_looks_the_same_whatever_was_prepared(kind, guess):
    def as_seen(linked):
        table = WatchedTable()
        prepare(table)
        table.gm.edit_statement(contradicted_by=linked)
        table.gm.end_scene()
        table.start(kind)
        table.watch(table.ann, table.bo, table.spectator)
        table.ann.confront(against=guess)
        rule(table, **({"ruling": "deny"} if guess == "Watch" else {}))
        assert table.ann.last.verdict == "Proves nothing"
        return table.as_seen()

    assert as_seen(["Watch"]) == as_seen([])


def test_the_gm_can_accept_two_statements_that_nothing_linked_and_an_absent_speaker_is_silent(
    table,
):
    prepare(table)
    table.gm.make_statement(actor="Corvin", text="I was out.")
    table.gm.end_scene()
    table.start("dialog", cast=["Isaude"], private=True)
    table.ann.confront(statement="home", against="was out")
    rule(table, ruling="grant", reaction="Both cannot be so.")
    assert table.ann.last.lines == ("Both cannot be so.",)
    assert [len(card.links) for card in table.ann.board.statements] == [1, 1]
    assert not links(table.bo)
    table.gm.change_cast(cast=["Isaude", "Mira"])
    assert links(table.bo)


@pytest.mark.parametrize(("face", "made"), [(12, 1), (1, 0)])
def test_in_kingsmark_the_gm_can_call_for_a_roll_which_cannot_simply_be_repeated(table, face, made):
    prepare(table)
    table.ann.confront(against="Watch")
    rule(table, ruling="roll")
    table.dice(face)
    table.ann.roll()
    assert len(links(table.bo)) == made
    with pytest.raises(Refusal, match="nothing has changed"):
        table.ann.confront(against="Watch")


def test_about_preselects_what_the_seat_knows_and_nothing_else(table):
    prepare(table)
    table.gm.make_statement(actor="Corvin", text="Later words.")
    table.gm.prepare_statement(actor="Corvin", text="Never said.")
    home, _, unsaid = (statement.id for statement in table.world.filed(Statement))
    glove, watch = table.ann.board.evidence
    assert (glove.name, watch.name) == ("Glove", "Watch")

    def fields(about):
        return offer_for(table.world, table.ann.viewer, "confront", about).fields

    assert [field.default for field in fields(f"{glove.id},{home}")[1:]] == [home, glove.id]
    assert fields(unsaid) == fields("")


def test_links_that_were_shown_automatically_stay_seen(table):
    prepare(table)
    table.gm.choose_rules(shows_links=True)
    assert len(links(table.ann)) == 1
    table.gm.prepare_evidence(name="Ticket")
    table.gm.edit_statement(contradicted_by=["Watch", "Ticket"])
    assert len(links(table.ann)) == 1
    table.gm.reveal_evidence("Ticket")
    table.gm.choose_rules(shows_links=False)
    table.gm.edit_statement(contradicted_by=["Watch", "Ticket", "Glove"])
    assert [link.name for link in table.ann.board.statements[0].links] == ["Watch", "Ticket"]


def test_a_statement_for_no_scene_can_be_said_wherever_its_speaker_is(table):
    table.gm.prepare_statement(actor="Corvin", text="I was home.", claimed_at="9 pm today")
    table.start("dialog", cast=["Isaude"])
    assert "say-statement" not in table.gm.offers()
    table.gm.change_cast(cast=["Isaude", "Corvin"])
    table.gm.say_statement()
    assert table.world.need(Statement, table.ann.board.statements[0].id).claimed_at == 21 * 3600


def test_an_upgraded_link_is_known_to_exactly_those_who_saw_it():
    def some(*seats):
        return {"gms": True, "seats": list(seats)}

    held = {"all": {"everyone": True}, "part": some("b", "c"), "hidden": {"gms": True}}
    held |= {"aside": held["all"], "unfound": held["all"]}
    statement = {
        "type": "dialog.statement",
        "id": "said",
        "speaker": "corvin",
        "heard_by": some("a", "b"),
        "contradicted_by": list(held),
        "asides": {
            "aside": {"scene": "cell", "finders": some("a")},
            "unfound": {"scene": "", "finders": {"gms": True}},
        },
    }
    clues = [{"type": "evidence", "id": id, "known_to": to} for id, to in held.items()]
    records = Records([statement, *clues], counting_ids())
    records.upgrade(UPGRADES)
    assert {link["source"]: link.get("known_to") for link in records.of("link")} == {
        "all": some("a", "b"),
        "part": some("b"),
        "hidden": None,
        "aside": some("a"),
        "unfound": None,
    }


def test_a_wrong_guess_does_not_bar_another_clue(table):
    prepare(table)
    for guess in ("Glove", "Watch"):
        table.ann.confront(against=guess)
        rule(table)
    assert len(links(table.ann)) == 1


@pytest.mark.parametrize("kind", RULEBOOK.kinds)
def test_a_prepared_statement_waits_behind_the_screen_in_every_kind(kind):
    table = Table(die=lambda sides: 1)
    table.gm.prepare_statement(actor="Corvin", text="I was home.")
    table.start(kind)
    listed = [card.text for card in table.gm.view("secrets").unsaid]
    assert listed == ([] if RULEBOOK.kinds[kind].keeps_record else ["I was home."])
    assert "I was home." not in table.ann.knows
    table.gm.say_statement()
    assert not table.gm.view("secrets").unsaid
    assert "I was home." in table.ann.log


def test_a_new_statement_does_not_start_with_the_contradictions_of_others(table):
    prepare(table)
    table.gm.prepare_statement(actor="Corvin", text="I never met her.")
    assert len(table.world.filed(Link)) == 1


def test_a_statement_that_is_already_chosen_is_not_offered_against_itself(table):
    def against(about=""):
        offer = offer_for(table.world, table.ann.viewer, "confront", about)
        return {option.value for option in offer.fields[-1].options}

    prepare(table)
    (alibi,) = table.world.filed(Statement)
    assert alibi.id not in against()
    table.gm.make_statement(actor="Corvin", text="I was out.")
    assert against() - against(alibi.id) == {alibi.id}
    with pytest.raises(Refusal, match="something else"):
        table.ann.confront(statement="home", against="home")


def test_the_gm_reads_which_of_two_statements_breaks_the_other(table):
    table.start("dialog")
    for text in ("Eight men carried it.", "Two men carried it."):
        table.gm.prepare_statement(table.scene.id, actor="Corvin", text=text)
    table.gm.add_link("Eight men", to="Two men", relation="contradicts")
    cards = case_board(table.world, table.gm.viewer, table.scene, with_hidden=True).statements
    assert [card.links[0].is_refuted for card in cards] == [True, False]
