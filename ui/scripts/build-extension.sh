#!/usr/bin/env bash
# Builds the extension into a folder, as "serve --ui-dir" takes it. Its version is the chart's.
set -euo pipefail
mkdir -p "$1"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

name=rancher-diagnostics
VERSION=$(sed -n 's/^appVersion: //p' ../charts/$name/Chart.yaml)
export VERSION
built=dist-pkg/$name-$VERSION

rm -f pkg/$name/.shell # left by an interrupted build
log=$(node_modules/@rancher/shell/scripts/build-pkg.sh $name 2>&1) || { echo "$log" >&2; exit 1; }
(cd "$built" && npm pkg set "version=$VERSION")
find "$built" \( -name '*.map' -o -name '*.html' \) -delete
rm -f "$out/$name"-*.js
cp -R "$built/." "$out"
