#!/usr/bin/env bash
# Mazework needs Python 3.11 or newer, and nothing else.
set -euo pipefail
for python in /usr/bin/python3 /usr/bin/python3.1[1-9]; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then exit 0; fi
done
export DEBIAN_FRONTEND=noninteractive
apt-get update
if ! apt-get install -y python3.11; then
    apt-get install -y software-properties-common
    add-apt-repository -y ppa:deadsnakes/ppa
    apt-get install -y python3.11
fi
