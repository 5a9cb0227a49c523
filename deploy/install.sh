#!/bin/sh
# Installs or upgrades Tantalus from this checkout, on Debian 12 or later. It keeps the data and the configuration.
set -eu

if [ "$(id -u)" != 0 ]; then
    echo "Run this as root: sudo $0" >&2
    exit 1
fi
umask 022
source=$(cd "$(dirname "$0")/.." && pwd)

# Playwright's driver needs libatomic1.
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    python3-venv chromium libatomic1 xvfb fonts-liberation ca-certificates >/dev/null
id tantalus >/dev/null 2>&1 || useradd --system --home-dir /var/lib/tantalus --shell /usr/sbin/nologin tantalus

# Each release is built beside the running one, so that a failure here leaves that one working.
install -d /opt/tantalus /etc/tantalus
release=$(mktemp -d /opt/tantalus/release-XXXXXX)
trap 'rm -rf "$release"' EXIT
chmod 755 "$release"
/usr/bin/python3 -m venv "$release"
"$release/bin/pip" install --quiet --disable-pip-version-check --constraint "$source/constraints.txt" "$source"
"$release/bin/tantalus" --version >/dev/null
trap - EXIT
previous=$(readlink /opt/tantalus/current || true)
ln -sfn "$release" /opt/tantalus/current

install -d -o tantalus -g tantalus -m 700 /var/lib/tantalus
[ -e /etc/tantalus/tantalus.env ] || install -g tantalus -m 640 "$source/deploy/tantalus.env" /etc/tantalus/
install "$source/deploy/tantalus" /usr/local/bin/
install -m 644 "$source"/systemd/*.service /etc/systemd/system/

if [ -d /run/systemd/system ]; then
    systemctl daemon-reload
    systemctl enable --quiet tantalus
    systemctl restart tantalus
    systemctl try-restart tantalus-mcp
    echo "Tantalus is running. Next: sudo tantalus doctor, and sudo tantalus pair"
else
    echo "Tantalus is installed, but systemd is not running here. Start it with: sudo tantalus serve"
fi
find /opt/tantalus -maxdepth 1 -name 'release-*' ! -path "$release" ! -path "${previous:-$release}" -exec rm -rf {} +
