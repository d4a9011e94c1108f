#!/usr/bin/env bash
# Makes dist/trilumen-SYSTEM.tar.gz for the system that it is run on: one binary, and its licences.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=scripts/needs.sh
source scripts/needs.sh

system=$(rustc --print host-tuple)
binary=trilumen
[[ $system == *windows* ]] && binary+=.exe
[[ $system == *linux* ]] && need libudev-dev pkg-config
need_target "$system"
cargo build --locked --release --features gamepad

folder=trilumen-$system
rm -rf "dist/$folder"
mkdir -p "dist/$folder"
cp "$CARGO_TARGET_DIR/release/$binary" "dist/$folder"
licences >"dist/$folder/licences.txt"
tar -czf "dist/$folder.tar.gz" -C dist "$folder"
rm -r "dist/$folder"
echo "wrote dist/$folder.tar.gz"
