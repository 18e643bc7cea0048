"""What the rest of Parley knows of the tunnel. Whatever drives the tunnel keeps this true."""

from dataclasses import dataclass


@dataclass
class Tunnel:
    port: int = 0  # of its listener on 127.0.0.1, which is open while the choice is the internet
    origin: str = ""  # That listener answers to this origin alone.
    is_open: bool = False  # Links hold the origin only once it is known to work.

    def expect(self, origin: str) -> None:
        """Answer at an origin such as https://laptop.example.ts.net, so that it can be checked."""
        self.origin, self.is_open = origin, False

    def opened(self, origin: str) -> None:
        self.origin, self.is_open = origin, True

    def closed(self) -> None:
        self.origin, self.is_open = "", False


TUNNEL = Tunnel()
