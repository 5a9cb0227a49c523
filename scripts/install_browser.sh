#!/bin/sh
# Installs Chromium for the tests, unless the machine has a browser of its family.
set -eu

for browser in chromium chromium-browser google-chrome microsoft-edge; do
    command -v "$browser" >/dev/null && exit 0
done

if command -v apt-get >/dev/null && [ "$(id -u)" = 0 ]; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
else
    .venv/bin/playwright install chromium
fi
