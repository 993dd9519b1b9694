#!/usr/bin/env bash
# Provides ui/node_modules. An install takes minutes, so one copy for each lockfile is kept in the cache.
set -euo pipefail
cd "$(dirname "$0")/.."

key=$(cat package-lock.json .npmrc | cksum | cut -d' ' -f1)
[ "$(cat node_modules/.lock-key 2>/dev/null)" = "$key" ] && exit

link_or_copy() { rm -rf "$2" && { cp -al "$1" "$2" 2>/dev/null || { rm -rf "$2" && cp -a "$1" "$2"; }; }; }

cached=${RANCHER_DIAGNOSTICS_CACHE:+$RANCHER_DIAGNOSTICS_CACHE/node_modules-$key}
if [ -d "$cached" ]; then
  link_or_copy "$cached" node_modules
  exit
fi
echo "Installing the UI's packages; this takes some minutes, once" >&2
npm ci --no-audit --no-fund --loglevel=error >&2
echo "$key" >node_modules/.lock-key
if [ -n "$cached" ]; then
  mkdir -p "$RANCHER_DIAGNOSTICS_CACHE"
  link_or_copy node_modules "$cached.partial"
  mv "$cached.partial" "$cached"
fi
