"""The real `parley` command, for which the stand-in's name is a port of this computer.

python -m tests.tailscale.tunnelled_parley PORT CERTIFICATE serve --demo
"""

import socket
import sys

import certifi

from tests.tailscale.stand_in import HOST

if __name__ == "__main__":
    proxy_port, certificate, *arguments = sys.argv[1:]
    look_up = socket.getaddrinfo

    def look_up_on_loopback(host, port, *args, **kwargs):
        if host == HOST:
            return look_up("127.0.0.1", int(proxy_port), socket.AF_INET, socket.SOCK_STREAM)
        if host in ("127.0.0.1", "::1", "localhost"):
            return look_up(host, port, *args, **kwargs)
        raise socket.gaierror(socket.EAI_NONAME, "Tests look up no other name.")

    socket.getaddrinfo = look_up_on_loopback
    certifi.where = lambda: certificate

    from config.cli.main import parley

    parley(arguments, prog_name="parley")
