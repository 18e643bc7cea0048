"""How to run a Free Scene, and what its words mean."""

from rules import api

SUMMARY = api.KindSummary(
    "For any game: talk, bargains and races against time, with your own dice.",
    "It begins whenever the party tries something whose outcome is in doubt.",
    "It ends when you say so.",
)
RUNNING = (
    api.Tip(
        "A try",
        "A player says what they try. Call for the roll, changing the rating or target if need be. "
        "If failing would be dull, press It just happens. If it cannot be done, Skip and say why.",
    ),
    api.Tip(
        "A challenge",
        "So many successes before so many failures. Five before three suits a party of four. "
        "Change the situation after each roll, so that the next try is a different one.",
    ),
    api.Tip(
        "A negotiation",
        "A success raises the NPC's interest, and a failure costs patience. Tick each motive that "
        "an argument touches. Reveal one when the party has worked it out.",
    ),
    api.Tip(
        "Questioning someone",
        "Put what they say on the record. A player can then confront them with evidence.",
    ),
)
TERMS = (
    api.Term("Free Scene", "Players say what they try, and the GM calls for the rolls."),
    api.Term("Challenge", "A goal that takes so many successes before so many failures."),
    api.Term("Negotiation", "Raising an NPC's interest to the top before their patience runs out."),
    api.Term("Interest", "How near an NPC is to agreeing. A success raises it."),
    api.Term("Patience", "How many more failures an NPC will sit through."),
    api.Term("Motive", "What an NPC cares about. It modifies a try that touches it."),
)
