#!/bin/sh
# Needs root. It stands alone so that CI can run it while npm is still installing.
set -e
echo "No Chrome or Chromium found: installing Debian's packages." >&2
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install --yes --no-install-recommends chromium chromium-headless-shell \
  libegl1 libgles2 libgl1-mesa-dri
