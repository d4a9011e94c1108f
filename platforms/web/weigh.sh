#!/usr/bin/env bash
# Prints what each part of dist/web/ weighs gzipped, beside its budget, and fails above the total.
set -euo pipefail
cd "$(dirname "$0")/../.."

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
# The newest is the one in the wasm file, and the code is what is left.
for pack in "${CARGO_TARGET_DIR:-target}"/{,oldest/}wasm32-unknown-unknown/small/build/trilumen-*/out/embedded.bin; do
  [[ ${newest:-} -nt $pack ]] || newest=$pack
done
files=$(weigh "$newest")
printf '%-20s %5s KB of %4s\n' "code and page" $((total - files)) 600 "embedded files" "$files" 900 total "$total" $limit
if ((total > limit)); then
  echo "The site is over its budget." >&2
  exit 1
fi
