#!/usr/bin/env bash
# Builds dist/trilumen.apk. docs/android.md has the variables that choose the tools and the key.
set -euo pipefail
if (($#)); then
  echo "usage: platforms/android/build.sh" >&2
  exit 2
fi
# The key is settled before the build, so that a mistake shows at once, and before changing folder.
if [[ -n ${TRILUMEN_KEYSTORE:-} ]]; then
  [[ -f $TRILUMEN_KEYSTORE ]] || { echo "TRILUMEN_KEYSTORE: no such file: $TRILUMEN_KEYSTORE" >&2; exit 1; }
  : "${TRILUMEN_KEYSTORE_PASSWORD:?is needed with TRILUMEN_KEYSTORE}"
  keystore=$(realpath "$TRILUMEN_KEYSTORE")
else
  keystore=${XDG_DATA_HOME:-$HOME/.local/share}/trilumen-build/debug.keystore
  export TRILUMEN_KEYSTORE_PASSWORD=android
  unset TRILUMEN_KEY_ALIAS TRILUMEN_KEY_PASSWORD
fi
cd "$(dirname "$0")/../.."
# shellcheck source=scripts/needs.sh
source scripts/needs.sh

target=aarch64-linux-android
oldest_api=24
# Google Play has asked for 36 since August 2026. GameActivity.java deals with what 35 and 36 change.
target_api=36

need gcc libc6-dev jq zip
need_target $target
mkdir -p "$CARGO_TARGET_DIR"
work=$(realpath "$CARGO_TARGET_DIR")/android
rm -rf "$work"
mkdir -p "$work"/{java,res/mipmap-xxxhdpi,package/{assets,lib/arm64-v8a}} dist
if [[ -n ${ANDROID_HOME:-} && -n ${ANDROID_NDK_HOME:-} ]]; then
  # shellcheck source=platforms/android/sdk.sh
  source platforms/android/sdk.sh
else
  # shellcheck source=platforms/android/debian.sh
  source platforms/android/debian.sh
fi

link_library cargo rustc --lib --crate-type cdylib --locked --profile small --target $target
cp "$CARGO_TARGET_DIR/$target/small/libtrilumen.so" "$work/package/lib/arm64-v8a/"

miniquad=$(crate_folder miniquad)
sed 's/TARGET_PACKAGE_NAME/app.trilumen/; s/LIBRARY_NAME/trilumen/' "$miniquad/java/MainActivity.java" \
  >"$work/java/MainActivity.java"
compile_java "$work/java/MainActivity.java" "$miniquad/java/QuadNative.java" platforms/android/GameActivity.java

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
IFS=.-+ read -r major minor patch _ <<<"$version"
cp assets/icon.png "$work/res/mipmap-xxxhdpi/"
aapt2 compile --dir "$work/res" -o "$work/res.zip"
# The name is escaped for aapt2, which has marks of its own, and then for XML.
jq --raw-output --rawfile manifest platforms/android/AndroidManifest.xml \
  '(.name | gsub("(?<mark>^[@?]|\\\\)"; "\\\(.mark)") | @html) as $name | $manifest | split("@NAME@") | join($name)' \
  assets/app.json >"$work/AndroidManifest.xml"
aapt2 link -I "$framework" --manifest "$work/AndroidManifest.xml" -o "$work/loose.apk" \
  --rename-manifest-package "$(jq --raw-output .android_id assets/app.json)" \
  --min-sdk-version $oldest_api --target-sdk-version $target_api \
  --version-name "$version" --version-code $((major * 1000000 + minor * 1000 + patch)) "$work/res.zip"

licences >"$work/package/assets/licences.txt"
# Android maps the library straight from the package, so it is stored whole and on a page's edge.
(cd "$work/package" && zip -q -r -X -D -n .so ../loose.apk .)
# This aligns every stored file, since Debian's zipalign has no -P to single out the libraries.
zipalign 16384 "$work/loose.apk" "$work/aligned.apk"

if [[ ! -f $keystore ]]; then
  mkdir -p "$(dirname "$keystore")"
  keytool -genkeypair -keystore "$keystore" -storepass:env TRILUMEN_KEYSTORE_PASSWORD -alias debug \
    -keyalg RSA -keysize 2048 -validity 10000 -dname "CN=Android Debug,O=Android,C=US"
fi
apksigner sign --ks "$keystore" --ks-pass env:TRILUMEN_KEYSTORE_PASSWORD \
  ${TRILUMEN_KEY_ALIAS:+--ks-key-alias "$TRILUMEN_KEY_ALIAS"} \
  ${TRILUMEN_KEY_PASSWORD:+--key-pass env:TRILUMEN_KEY_PASSWORD} \
  --v1-signing-enabled false --out "$work/signed.apk" "$work/aligned.apk"
mv "$work/signed.apk" dist/trilumen.apk
echo "Wrote dist/trilumen.apk, signed with $keystore"
