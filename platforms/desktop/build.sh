#!/usr/bin/env bash
# Makes the package for the system that it is run on. On Linux that is dist/trilumen-SYSTEM.tar.gz,
# with one binary and its licences.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=scripts/needs.sh
source scripts/needs.sh

system=$(rustc --print host-tuple)
[[ $system == *windows* ]] && exec platforms/windows/build.sh
[[ $system == *darwin* ]] && exec platforms/macos/build.sh
[[ $system == *linux* ]] && need libudev-dev pkg-config
need_target "$system"
cargo build --locked --release --features gamepad

folder=trilumen-$system
rm -rf "dist/$folder"
mkdir -p "dist/$folder"
cp "$CARGO_TARGET_DIR/release/trilumen" "dist/$folder"
licences >"dist/$folder/licences.txt"
tar -czf "dist/$folder.tar.gz" -C dist "$folder"
rm -r "dist/$folder"
echo "wrote dist/$folder.tar.gz"
