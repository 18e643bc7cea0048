#!/bin/sh
# Starts Parley and opens it in the browser: see docs/getting-started.md. macOS runs this too.

fail() {
    printf '\n%s\nPress Enter to close this window.\n' "$1"
    read -r _
    exit 1
}

run() {
    uv tool run --python ">=3.11,<3.15" --constraints constraints.txt --from . "$@"
}

# When interrupted, wait for Parley to finish stopping.
trap exit HUP INT
cd -- "$(dirname -- "$0")" || fail "Parley's folder cannot be opened."

# Some file managers run a script with no window, where nobody would see what went wrong.
if [ ! -t 1 ] && [ -n "$XDG_CURRENT_DESKTOP" ] && [ "${TERM:-dumb}" = dumb ]; then
    for terminal in x-terminal-emulator konsole xterm; do
        command -v "$terminal" >/dev/null && exec "$terminal" -e sh "$PWD/start-linux.sh" "$@"
    done
fi

[ -f constraints.txt ] || fail "Unpack the whole download, and start this file in its folder."
version=$(sed -n 's/^uv==\([0-9.]*\).*/\1/p' constraints.txt)
own_uv="${XDG_CACHE_HOME:-$HOME/.cache}/parley-vtt/uv-$version"
PATH="$own_uv:$PATH"

if ! uv --version 2>/dev/null | grep -qwF "uv $version"; then
    echo "Getting uv, which installs Parley."
    url="${PARLEY_UV_MIRROR:-https://astral.sh/uv}/$version/install.sh"
    # An unmanaged install changes no shell profile.
    { installer=$(curl -fsSL "$url" || wget -qO- "$url") &&
        printf '%s\n' "$installer" | UV_UNMANAGED_INSTALL="$own_uv" sh; } ||
        fail "uv could not be downloaded. Check your internet connection, and try again."
    hash -r
fi

echo "Getting Parley ready. The first time, this can take a few minutes."
run --offline parley --version 2>/dev/null || run parley --version ||
    fail "Parley could not be installed. Check your internet connection, and try again."
run --offline parley launch "$@" || fail "Parley has stopped. The lines above say why."
