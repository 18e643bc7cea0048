import asyncio

import pytest
from django.core.exceptions import ValidationError

from tables.reach import network, switch
from tables.reach.choice import Choice, Reach, load_choice
from tables.reach.listeners import Listener
from tables.reach.network import Network
from tables.reach.tunnel import TUNNEL

HOME = Network("192.168.1.20", "192.168.1 home")
CAFE = Network("192.168.1.20", "192.168.1 café")


class Laptop:
    """Stands in for the server's listeners, and for the network around it."""

    def __init__(self):
        self.network, self.listening, self.busy = HOME, {}, False

    def open(self, listener, host, port):
        if self.busy:
            raise OSError("Address already in use")
        self.listening[listener] = host, port
        return port or 4321

    async def close(self, listener):
        self.listening.pop(listener, None)

    async def start(self):
        self.switch = switch.Switch()
        await self.switch.start(self, 8000)

    async def restart(self):
        await self.switch.stop()
        await self.start()

    async def move_to(self, network):
        before = self.switch.network_origin, self.switch.trouble
        self.network = network
        async with asyncio.timeout(10):
            while (self.switch.network_origin, self.switch.trouble) == before:  # noqa: ASYNC110
                await asyncio.sleep(0.001)


@pytest.fixture
async def laptop(settings, tmp_path, monkeypatch):
    async def tunnel(port):
        TUNNEL.opened("https://laptop.test")
        await asyncio.Future()

    settings.DATA_DIR, laptop = tmp_path, Laptop()
    monkeypatch.setattr(switch, "current_network", lambda: laptop.network)
    monkeypatch.setattr(switch, "keep_open", tunnel)
    monkeypatch.setattr(switch, "LOOK_EVERY", 0.001)
    await laptop.start()
    yield laptop
    await laptop.switch.stop()


async def test_each_choice_has_its_own_listener_alone_and_is_remembered(laptop):
    assert laptop.listening == {}
    for reach, listening, origin in [
        (Reach.NETWORK, {Listener.NETWORK: ("192.168.1.20", 8000)}, "http://192.168.1.20:8000"),
        (Reach.INTERNET, {Listener.TUNNEL: ("127.0.0.1", 0)}, "https://laptop.test"),
        (Reach.COMPUTER, {}, ""),
    ]:
        await asyncio.gather(laptop.switch.choose(reach), laptop.switch.choose(reach))
        assert laptop.listening == listening
        await laptop.restart()
        await asyncio.sleep(0)
        assert (laptop.listening, laptop.switch.shared_origin) == (listening, origin)


async def test_another_network_asks_again_even_at_the_same_address(laptop):
    await laptop.switch.choose(Reach.NETWORK)
    await laptop.move_to(CAFE)
    assert (laptop.listening, laptop.switch.trouble) == ({}, switch.ANOTHER_NETWORK)
    await laptop.restart()
    assert (laptop.listening, laptop.switch.trouble) == ({}, switch.ANOTHER_NETWORK)
    await laptop.switch.choose(Reach.NETWORK)
    assert (list(laptop.listening), laptop.switch.trouble) == ([Listener.NETWORK], "")


async def test_the_chosen_network_opens_again_when_it_is_back(laptop):
    await laptop.switch.choose(Reach.NETWORK)
    await laptop.move_to(None)
    assert (laptop.listening, laptop.switch.trouble) == ({}, switch.OFFLINE)
    await laptop.move_to(HOME._replace(address="192.168.1.21"))
    assert laptop.switch.shared_origin == "http://192.168.1.21:8000"


@pytest.mark.parametrize("found", [None, Network("8.8.8.8", "public")])
async def test_no_network_and_a_public_address_are_refused(laptop, found):
    laptop.network = found
    with pytest.raises(ValidationError):
        await laptop.switch.choose(Reach.NETWORK)
    assert (laptop.listening, load_choice()) == ({}, Choice())


async def test_a_port_that_is_taken_is_reported(laptop):
    laptop.busy = True
    await laptop.switch.choose(Reach.NETWORK)
    assert (laptop.switch.shared_origin, laptop.switch.trouble) == ("", switch.CANNOT_LISTEN)


async def test_a_damaged_file_means_this_computer(laptop, tmp_path):
    (tmp_path / "who-can-join.json").write_text('{"reach": "everyone"}')
    await laptop.restart()
    assert laptop.switch.choice == Choice()


@pytest.mark.parametrize(
    ("platform", "tables"),
    [
        (
            "linux",
            (
                "eth0\t0001A8C0\t00000000\t0001\neth0\t00000000\t0101A8C0\t0003\n"
                "192.168.1.10 0x1 0x2 11:11:11:11:11:11 * eth0\n"
                "192.168.1.1 0x1 0x2 0a:1b:2c:3d:4e:5f * eth0\n"
            ),
        ),
        ("darwin", "  gateway: 192.168.1.1\n? (192.168.1.1) at 0a:1b:2c:3d:4e:5f on en0\n"),
        (
            "win32",
            (
                "  0.0.0.0  0.0.0.0  192.168.1.1  192.168.1.20  25\r\n"
                "  192.168.1.1   0a-1b-2c-3d-4e-5f   dynamic\r\n"
            ),
        ),
    ],
)
def test_the_router_is_read_from_each_systems_tables(monkeypatch, platform, tables):
    for reader in ("_read", "_run"):
        monkeypatch.setattr(network, reader, lambda *_: tables)
    assert network.router(platform).replace("-", ":") == "192.168.1.1 0a:1b:2c:3d:4e:5f"
    tables = ""
    assert network.router(platform) == ""
