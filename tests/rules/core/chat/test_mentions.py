def test_a_seat_is_called_by_its_name(table):
    table.gm.say(text="Well, @ann?")
    assert table.ann.last.mentions == (table.ann.seat.id,)
