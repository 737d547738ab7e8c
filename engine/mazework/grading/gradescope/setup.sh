#!/usr/bin/env bash
# Installs the Python that the page runs, so that a program is judged here as it was there.
set -euo pipefail
here="$(cd "$(dirname "$0")" && pwd)"
wanted=python%VERSION%

works() { "$1" -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

export DEBIAN_FRONTEND=noninteractive

# A compiler, if the assignment needs one. Each line has a command and its package.
while read -r tool package; do
    command -v -- "$tool" >/dev/null || { apt-get update; apt-get install -y -- "$package"; } </dev/null
done < "$here/tools.txt"

if ! works "$wanted"; then
    apt-get update || true
    apt-get install -y "$wanted" "$wanted-venv" || {
        grep -qi '^ID=ubuntu' /etc/os-release &&
            apt-get install -y software-properties-common &&
            add-apt-repository -y ppa:deadsnakes/ppa &&
            apt-get install -y "$wanted" "$wanted-venv"
    } || apt-get install -y python3-venv || true
fi

for python in "$wanted" /usr/bin/python3 /usr/bin/python3.1[1-9]; do
    works "$python" || continue
    if [ "$python" != "$wanted" ]; then
        echo "WARNING: $wanted could not be installed. Programs will run on $("$python" -V)." >&2
    fi
    "$python" -c 'import sys; print(sys.executable)' > "$here/python-path"
    "$python" -m venv "$here/installer"
    "$here/installer/bin/pip" install --quiet --target "$here/lib" -r "$here/requirements.txt"
    exit 0
done
echo "No Python 3.11 or newer could be installed." >&2
exit 1
