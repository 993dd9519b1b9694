#!/usr/bin/env bash
# Builds the plain Rancher dashboard that hosts the demo and the tests, once, and prints its folder.
set -euo pipefail
cd "$(dirname "$0")/.."

key=$({ grep -A1 '"node_modules/@rancher/shell"' package-lock.json; cat vue.config.js; } | cksum | cut -d' ' -f1)
target=${RANCHER_DIAGNOSTICS_CACHE:-$PWD/../.cache}/dashboard-$key
if [ ! -d "$target" ]; then
  echo "Building the Rancher dashboard; this takes some minutes and 4 GB of memory, once" >&2
  log=$(mktemp)
  OUTPUT_DIR=$target.partial NODE_OPTIONS=--max_old_space_size=6144 node_modules/.bin/vue-cli-service build >"$log" 2>&1 || { cat "$log" >&2; exit 1; }
  rm "$log"
  mv "$target.partial" "$target"
fi
echo "$target"
