"""A stand-in for the `tailscale` command. It acts on the state in the folder that it is run from.

It knows only the calls that Parley should make, and notes each in calls.log.
"""

# ruff: noqa: T201

import json
import os
import sys
import time
from pathlib import Path

FOLDER = Path(sys.argv[0]).parent
SIGN_IN = "https://login.tailscale.com/a/0123abcd"
ENABLE = "https://login.tailscale.com/f/funnel?node=n0123abcd"
# The headers that Tailscale's proxy sets. A socket loses its query string, as it may there.
PROXY = """
    user root; daemon off; master_process off; pid {folder}/nginx.pid; events {{}}
    http {{
        access_log off; client_body_temp_path {folder}/body; proxy_temp_path {folder}/proxy;
        fastcgi_temp_path {folder}/f; uwsgi_temp_path {folder}/u; scgi_temp_path {folder}/s;
        map $http_upgrade $asked {{ "" $request_uri; default $uri; }}
        server {{
            listen 127.0.0.1:{listen} ssl;
            ssl_certificate {folder}/certificate.pem; ssl_certificate_key {folder}/key.pem;
            location / {{
                proxy_pass {target}$asked; proxy_http_version 1.1;
                proxy_set_header Upgrade $http_upgrade;
                proxy_set_header Connection $http_connection;
                proxy_set_header Host $http_host;
                proxy_set_header X-Forwarded-Host $http_host;
                proxy_set_header X-Forwarded-Proto https;
                proxy_set_header X-Forwarded-For 203.0.113.9;
                proxy_set_header Tailscale-Funnel-Request ?1;
            }}
        }}
    }}
"""


def state():
    return json.loads((FOLDER / "state.json").read_text())


def wait_until(is_done):
    while not is_done(state()):
        time.sleep(0.02)


def tunnels(folder):
    """By the id of its process, each that is still running."""
    found = {}
    for file in folder.glob("tunnel-*"):
        try:
            os.kill(pid := int(file.name.removeprefix("tunnel-")), 0)
        except ProcessLookupError:
            continue
        found[pid] = file.readlink().name
    return found


def status():
    now = state()
    if not now["backend"]:
        sys.exit("failed to connect to local tailscaled; it doesn't appear to be running")
    name = f"{now['host']}." if now["backend"] == "Running" else ""
    print(json.dumps({"BackendState": now["backend"], "AuthURL": "", "Self": {"DNSName": name}}))


def serve_status():
    def serving(ports):
        return {"TCP": {str(port): {"HTTPS": True} for port in ports}}

    config = serving(state()["serving"]) if state()["serving"] else {}
    if running := tunnels(FOLDER):
        config["Foreground"] = {str(pid): serving([port]) for pid, port in running.items()}
    print(json.dumps(config or None))


def require_operator():
    if not state()["operator"]:
        sys.exit("Access denied: serve config denied\n\nUse 'sudo tailscale funnel'.")


def up():
    require_operator()
    print(f"\nTo authenticate, visit:\n\n\t{SIGN_IN}\n", file=sys.stderr)
    wait_until(lambda now: now["backend"] == "Running")
    print("Success.", file=sys.stderr)


def funnel(port, target):
    if (enabled := state()["funnel"]) != "enabled":
        print(f"\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n\n         {ENABLE}\n")
        if enabled == "exits":
            return
        wait_until(lambda now: now["funnel"] == "enabled")
        print("Success.")
    now = state()
    if int(port) in now["serving"] or port in tunnels(FOLDER).values():
        sys.exit(f"listener already exists for port {port}")
    require_operator()
    if now["fault"]:
        sys.exit(now["fault"])
    (FOLDER / f"tunnel-{os.getpid()}").symlink_to(port)
    address = now["host"] if port == "443" else f"{now['host']}:{port}"
    print(f"Available on the internet:\n\nhttps://{address}/\n|-- proxy {target}\n")
    if nginx := now["nginx"]:
        config = FOLDER / "nginx.conf"
        config.write_text(PROXY.format(folder=FOLDER, listen=now["listen"], target=target))
        os.execv(nginx, [nginx, "-e", FOLDER / "nginx.log", "-c", config])
    time.sleep(600)


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    with (FOLDER / "calls.log").open("a") as log:
        print(*sys.argv[1:], file=log)
    match sys.argv[1:]:
        case ["status", "--json", "--peers=false"]:
            status()
        case ["serve", "status", "--json"]:
            serve_status()
        case ["up"]:
            up()
        case ["funnel", https, target] if https.startswith("--https="):
            funnel(https.removeprefix("--https="), target)
        case unknown:
            sys.exit(f"The stand-in does not know {unknown}.")
