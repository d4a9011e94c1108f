#!/usr/bin/env bash
# Checks, without a phone, what would stop an APK from installing or loading on one.
set -euo pipefail
apk=$(realpath -e "${1:-$(dirname "$0")/../../dist/trilumen.apk}")
cd "$(dirname "$0")/../.."
# shellcheck source=scripts/needs.sh
source scripts/needs.sh

need aapt apksigner zipalign dexdump binutils jq unzip
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
library=lib/arm64-v8a/libtrilumen.so
activity=app.trilumen.GameActivity

fail() {
  echo "$apk: $*" >&2
  exit 1
}

# Fails with COMPLAINT if any of the NAMES, one a line, is not among the ALLOWED.
all_among() {
  local names=$1 allowed=$2 complaint=$3 others
  others=$(comm -23 <(sort -u <<<"$names") <(sort -u <<<"$allowed") | xargs)
  [[ -z $others ]] || fail "$complaint: $others"
}

apksigner verify "$apk" || fail "the signature does not verify"
unzip -q "$apk" -d "$work"
[[ -s $work/assets/licences.txt ]] || fail "no licences"

badging=$(aapt2 dump badging "$apk")
manifest=$(aapt2 dump xmltree --file AndroidManifest.xml "$apk")
[[ $badging == "package: name='$(jq --raw-output .android_id assets/app.json)'"* ]] || fail "its id is not the app's"
[[ $badging != *uses-permission* ]] || fail "it asks for a permission"
[[ $badging == *"launchable-activity: name='$activity'"* ]] || fail "$activity is not the launcher's activity"
[[ $badging =~ icon=\'([^\']+)\' && -s $work/${BASH_REMATCH[1]} ]] || fail "no icon"
grep -q 'screenOrientation.*=6$' <<<"$manifest" || fail "not locked to sensorLandscape"

# If the manifest asked for less than miniquad does, a phone could install what it cannot run.
gles=$(sed -n 's/.*\[EGL_CONTEXT_CLIENT_VERSION, \([0-9]\).*/\1/p' "$(crate_folder miniquad)/src/native/egl.rs")
[[ $badging == *"uses-gl-es: '0x${gles}0000'"* ]] || fail "the manifest does not ask for GLES $gles, as miniquad does"

[[ $(unzip -v "$apk" $library resources.arsc | grep -c ' Stored ') == 2 ]] ||
  fail "the library or the resource table is missing or compressed"
zipalign -c 4 "$apk" || fail "a stored file is not aligned to 4 bytes"
offset=$(zipalign -c -v 4 "$apk" | awk -v name=$library '$2 == name { print $1 }')
((offset % 16384 == 0)) || fail "the library is not aligned to 16 KB in the zip"

elf=$(readelf --wide --file-header --segments --dynamic "$work/$library")
[[ $elf == *AArch64* ]] || fail "the library is not for arm64"
all_among "$(awk '$1 == "LOAD" { print $NF }' <<<"$elf")" 0x4000 "segments are aligned not to 16 KB but to"
needed=$(sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p' <<<"$elf")
system=$(sed -n 's/^# \(lib.*\.so\)$/\1/p' platforms/android/imports.txt)
all_among "$needed" "$system" "DT_NEEDED has libraries that imports.txt lacks"
all_among "$system" "$needed" "DT_NEEDED lacks"
# A weak import may be missing, and one with a version was found in the NDK by the linker.
all_among "$(nm --dynamic "$work/$library" | awk '$1 == "U" && $2 !~ /@/ { print $2 }')" \
  "$(grep -v '^#' platforms/android/imports.txt | xargs -n 1)" "imports that imports.txt lacks"

dex=$(dexdump "$work/classes.dex")
[[ $dex == *"Class descriptor  : 'L${activity//.//};'"* ]] || fail "the dex lacks $activity"
# Rust finds a Java method by its name as the app runs, so no compiler notices one that is missing.
all_among "$(sed -n 's/.*call_void_method!(.*ACTIVITY, "\([A-Za-z]*\)".*/\1/p' src/kit/platform/android.rs)" \
  "$(awk -F "'" '/^ *name / { print $2 }' <<<"$dex")" "the dex lacks methods that android.rs calls"
# JNI's name for a method is Java_PACKAGE_CLASS_METHOD, with each underscore of its own as _1.
natives=$(awk -F "'" '
  /Class descriptor/ { class = substr($2, 2, length($2) - 2) }
  /^ *name / { name = class "/" $2 }
  /^ *access .*NATIVE/ { gsub("_", "_1", name); gsub("/", "_", name); print "Java_" name }' <<<"$dex")
[[ -n $natives ]] || fail "the dex has no native methods"
all_among "$natives"$'\nJNI_OnLoad\nquad_main' \
  "$(nm --dynamic --defined-only --format=just-symbols "$work/$library")" "the library does not export"

echo "$apk: passed, with $(wc -l <<<"$natives") native methods"
