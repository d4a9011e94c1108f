#!/usr/bin/env bash
# `cargo web`, with the same options, on a machine where rustup may not have the wasm target.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=scripts/needs.sh
source scripts/needs.sh

need_target wasm32-unknown-unknown
cargo web "$@"
