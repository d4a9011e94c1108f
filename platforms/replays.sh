#!/usr/bin/env bash
# Fails unless a packaged program ends every shipped replay just as it was recorded.
# The arguments are the command that starts the program, such as: wine /tmp/trilumen.exe
set -euo pipefail
cd "$(dirname "$0")/.."
if (($# == 0)); then
  echo "usage: platforms/replays.sh COMMAND..." >&2
  exit 2
fi

# A new game need not have any replay.
shopt -s nullglob
count=0
for replay in levels/*/*.replay.json; do
  if ! report=$("$@" replay "$replay" --json) || ! grep -Eq '"as_recorded": ?true' <<<"$report"; then
    echo "$replay does not end as it was recorded: $report" >&2
    exit 1
  fi
  count=$((count + 1))
done
echo "$count replays end as they were recorded"
