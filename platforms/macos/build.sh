#!/usr/bin/env bash
# Makes dist/trilumen-macos.zip: an app for both Apple's and Intel's processors. Run it on a Mac.
set -euo pipefail
if (($#)); then
  echo "usage: platforms/macos/build.sh" >&2
  exit 2
fi
if [[ $(uname) != Darwin ]]; then
  echo "This needs a Mac, for Apple's libraries and tools." >&2
  exit 1
fi
cd "$(dirname "$0")/../.."
# shellcheck source=scripts/needs.sh
source scripts/needs.sh
command -v jq >/dev/null || { echo "This needs jq." >&2; exit 1; }

# The cpal crate, which plays the sound, needs this version.
export MACOSX_DEPLOYMENT_TARGET=14.2
programs=()
for target in aarch64-apple-darwin x86_64-apple-darwin; do
  need_target $target
  cargo build --locked --release --target $target
  programs+=("$CARGO_TARGET_DIR/$target/release/trilumen")
done

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# A file's name can have no slash or colon.
app=$work/$(jq --raw-output '.name | gsub("[/:]"; "-")' assets/app.json).app
mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources" "$work/icon.iconset" dist
lipo -create "${programs[@]}" -output "$app/Contents/MacOS/trilumen"
licences >"$app/Contents/Resources/licences.txt"

for size in 16 32 128 256 512; do
  sips -z $size $size assets/icon.png --out "$work/icon.iconset/icon_${size}x$size.png" >/dev/null
done
iconutil --convert icns --output "$app/Contents/Resources/icon.icns" "$work/icon.iconset"

# Apple's versions are numbers alone, and its ids have hyphens where Android's have underscores.
version=$(sed -n 's/^version = "\([0-9]*\.[0-9]*\.[0-9]*\).*/\1/p' Cargo.toml)
jq --raw-output --rawfile plist platforms/macos/Info.plist --arg version "$version" '
  {NAME: (.name | @html), ID: (.android_id | gsub("_"; "-")), VERSION: $version, OLDEST_MACOS: env.MACOSX_DEPLOYMENT_TARGET}
  as $values | $plist | gsub("@(?<word>[A-Z_]+)@"; $values[.word])' assets/app.json >"$app/Contents/Info.plist"
plutil -lint "$app/Contents/Info.plist"

# This signature names nobody, but without one macOS would call a downloaded app damaged.
codesign --force --sign - "$app"
ditto -c -k --keepParent "$app" dist/trilumen-macos.zip
echo "Wrote dist/trilumen-macos.zip"
