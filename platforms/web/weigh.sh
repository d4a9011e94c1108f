#!/usr/bin/env bash
# Prints what each part of dist/web/ weighs gzipped, beside its budget, and fails above the total.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=scripts/needs.sh
source scripts/needs.sh

# In kilobytes of 1000 bytes, each file gzipped by itself.
weigh() {
  local file bytes=0
  for file in "$@"; do
    bytes=$((bytes + $(gzip -9 --stdout --no-name "$file" | wc -c)))
  done
  echo $(((bytes + 999) / 1000))
}

shopt -s nullglob
limit=1500
total=$(weigh dist/web/*)
font=$(weigh "$(crate_folder ttf-inter)/ttf/Inter-Medium.otf")
lightmaps=$(weigh assets/*/arenas/*.png)
models=$(weigh assets/*/*/*.glb)
levels=$(weigh levels/*/*.json assets/*/arenas/*.json)
# The other parts are embedded in the wasm file, so the code is what is left.
printf '%-20s %5s KB of %4s\n' "code and page" $((total - font - lightmaps - models - levels)) 600 font "$font" 200 \
  lightmaps "$lightmaps" 300 models "$models" 200 "levels and replays" "$levels" 200 total "$total" $limit
if ((total > limit)); then
  echo "The site is over its budget." >&2
  exit 1
fi
