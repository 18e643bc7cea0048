from rules.testing.pages import Viewpoint
from rules.testing.ruses import Playthrough


def test_a_tokens_move_pushes_under_600_bytes_to_an_onlooker(table):
    table.open()
    table.place(Corvin="The high table")
    move = table.ann.submission("stage-move", to="The gallery")
    onlookers = [Viewpoint(person.seat) for person in (table.bo, table.spectator)]
    (frames,) = Playthrough(table, table.actor("Isaude"), move, 0, onlookers).frames
    assert all("<@board>" in frame for frame in frames)
    assert max(len(frame.encode()) for frame in frames) < 600
