"""The Notices page's forms, as a browser sends them."""

from tables.notices.web_push import public_site_key

EVERYTHING = {"wants_turns": "on", "wants_messages": "on", "wants_episodes": "on"}
ANNS_ID = "80351110224678912"


def press(person, button, **fields):
    """Returns the page that it leads back to."""
    address = f"/c/{person.seat.campaign_id}/notices/{button}/"
    return person.client.post(address, fields, follow=True).text


def subscribe(person, stand_ins):
    device = stand_ins.push.subscribe(public_site_key())
    assert "Notices are on" in press(person, "device", **device.subscription, **EVERYTHING)
    return device


def connect_channel(gm, stand_ins, **more):
    page = press(gm, "channel", webhook=stand_ins.discord.webhook, **EVERYTHING, **more)
    assert "channel is saved" in page
    return page
