#!/usr/bin/env bash
# Makes dist/web/, a static site, and dist/trilumen-web.zip, which itch.io accepts.
#   --storage NAME   keeps progress under this name, to tell forks on one host apart
#   --serve          then serves the site at http://localhost:8000
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=scripts/needs.sh
source scripts/needs.sh

storage=trilumen serve=false
while (($#)); do
  case $1 in
    --serve) serve=true ;;
    --storage) shift && storage=${1:-} ;;
    *) storage= ;;
  esac
  if [[ ! $storage =~ ^[A-Za-z0-9._-]+$ ]]; then
    echo "usage: platforms/web/build.sh [--storage NAME] [--serve], with only A-Z a-z 0-9 . _ - in NAME" >&2
    exit 2
  fi
  shift
done

target=wasm32-unknown-unknown site=dist/web
need zip
need_target $target
# miniquad leaves its imports for the page to fill in, which newer linkers must be told.
cargo rustc --locked --profile small --target $target --bin trilumen -- -C link-arg=--import-undefined

rm -rf $site dist/trilumen-web.zip
mkdir -p $site
cp "$CARGO_TARGET_DIR/$target/small/trilumen.wasm" platforms/icon.png platforms/web/{page.js,manifest.json} $site
cp "$(crate_folder miniquad)/js/gl.js" "$(crate_folder quad-snd)/js/audio.js" $site
licences >$site/licences.txt
sed "s/@STORAGE@/$storage/; s/@BYTES@/$(($(wc -c <$site/trilumen.wasm)))/" platforms/web/index.html >$site/index.html
files=$(cd $site && echo *)
version=$(cat $site/* | cksum | tr ' ' -)
sed "s/@VERSION@/$version/; s/@FILES@/$files/" platforms/web/offline.js >$site/offline.js
(cd $site && zip -q -9 -X ../trilumen-web.zip ./*)
platforms/web/weigh.sh

if $serve; then
  command -v python3 >/dev/null || need python3
  python3 -m http.server --bind 127.0.0.1 --directory $site 8000
fi
