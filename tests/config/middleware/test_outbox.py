import asyncio

from config.middleware.outbox import Outbox


def frame(text):
    return {"type": "websocket.send", "text": text}


async def test_a_slow_reader_gets_everything_in_order_until_it_is_too_far_behind(settings):
    settings.MAX_UNSENT_BYTES = 100
    reading, sent = asyncio.Event(), []

    async def send(message):
        await reading.wait()
        sent.append(message)

    outbox = Outbox(send)
    for text in "abc":
        await outbox.put(frame(text))
    reading.set()
    await outbox.flush()
    assert sent == [frame("a"), frame("b"), frame("c")]

    reading.clear()
    for _ in range(1000):
        await outbox.put(frame("x"))
    reading.set()
    await outbox.flush()
    assert sent[3:] == [{"type": "websocket.close", "code": 4000}]


async def test_zipped_frames_count_towards_the_limit(settings):
    settings.MAX_UNSENT_BYTES = 100
    sent = asyncio.Queue()
    outbox = Outbox(sent.put)
    await outbox.put({"type": "websocket.send", "bytes": bytes(101)})
    assert await sent.get() == {"type": "websocket.close", "code": 4000}
