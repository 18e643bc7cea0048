#!/bin/sh
# Starts Parley and opens it in the browser: see docs/getting-started.md.

# Looking at the Mac's own python3 would bring up an offer to install Apple's developer tools.
export UV_PYTHON_PREFERENCE=only-managed
exec sh "$(dirname -- "$0")/start-linux.sh" "$@"
