#!/bin/sh
# Installs what the browser tests need and the machine lacks: a browser of Chromium's family, and a virtual display.
set -eu

wanted=chromium
for browser in chromium chromium-browser google-chrome microsoft-edge; do
    command -v "$browser" >/dev/null && wanted=
done

if command -v apt-get >/dev/null && [ "$(id -u)" = 0 ]; then
    command -v Xvfb >/dev/null || wanted="$wanted xvfb"
    [ -n "$wanted" ] || exit 0
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq libatomic1 $wanted >/dev/null
elif [ -n "$wanted" ]; then
    .venv/bin/playwright install chromium
fi
