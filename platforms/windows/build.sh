#!/usr/bin/env bash
# Makes dist/trilumen-windows.zip: one program, and its licences. Run it on Linux, or on Windows in
# Git's bash.
set -euo pipefail
if (($#)); then
  echo "usage: platforms/windows/build.sh" >&2
  exit 2
fi
cd "$(dirname "$0")/../.."
# shellcheck source=scripts/needs.sh
source scripts/needs.sh

host=$(rustc --print host-tuple)
if [[ $host == *windows* ]]; then
  target=$host
  # Git's bash has no zip, but Windows' own tar can write one.
  pack=("$(cygpath --windir)/System32/tar.exe" -a -c -f)
else
  target=x86_64-pc-windows-gnu
  pack=(zip -q -9 -X)
  need gcc libc6-dev gcc-mingw-w64-x86-64-win32 zip
fi
need_target "$target"

# With the C runtime linked in, a player has nothing to install.
build=(cargo build --locked --release --features windows-package --target "$target"
  --config "target.$target.rustflags=['-C', 'target-feature=+crt-static']")

libraries=$(rustc --print target-libdir --target "$target")
if compgen -G "$libraries/libstd-*" >/dev/null; then
  "${build[@]}"
else
  # The standard library is built from its source, with the two files that go at a program's ends.
  mkdir -p "$libraries"
  for name in rsbegin rsend; do
    [[ -f $libraries/$name.o ]] || RUSTC_BOOTSTRAP=1 rustc --target "$target" --emit obj -o "$libraries/$name.o" \
      "$(rustc --print sysroot)/lib/rustlib/src/rust/library/rtstartup/$name.rs"
  done
  RUSTC_BOOTSTRAP=1 "${build[@]}" -Z build-std
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$CARGO_TARGET_DIR/$target/release/trilumen.exe" "$work"
licences >"$work/licences.txt"
(cd "$work" && "${pack[@]}" package.zip trilumen.exe licences.txt)
mkdir -p dist
mv "$work/package.zip" dist/trilumen-windows.zip
echo "Wrote dist/trilumen-windows.zip"
