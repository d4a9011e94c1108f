#!/usr/bin/env bash
# Checks dist/trilumen-windows.zip, or the zip that you name, on Linux. It inspects the program, and
# then runs it under Wine: every replay, a picture of each game, and a real window.
set -euo pipefail
package=$(realpath -e "${1:-$(dirname "$0")/../../dist/trilumen-windows.zip}")
cd "$(dirname "$0")/../.."
# shellcheck source=scripts/needs.sh
source scripts/needs.sh

need wine wine64 gcc libc6-dev gcc-mingw-w64-x86-64-win32 libx11-dev jq unzip xvfb xdotool libgl1 libgl1-mesa-dri libglx-mesa0
work=$(mktemp -d)
program=$work/trilumen.exe
name=$(jq --raw-output .name assets/app.json)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

# Wine gets a folder of its own. It installs no .NET or browser, and adds nothing to the user's menus.
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winepulse.drv='
export TRILUMEN_HOME=Z:$work/home LIBGL_ALWAYS_SOFTWARE=1
# An empty configuration has no sound devices in it.
export ALSA_CONFIG_PATH=/dev/null

clean_up() {
  stop_wine
  [[ -z ${screen:-} ]] || kill "$screen"
  rm -rf "$work"
}
trap clean_up EXIT

fail() {
  echo "$package: $*" >&2
  exit 1
}

# This ends only what runs in our own WINEPREFIX.
stop_wine() {
  wineserver --kill 2>/dev/null || true
  wineserver --wait
}

start_wine() {
  mkfifo "$work/display"
  Xvfb -screen 0 1280x800x24 -noreset -nolisten tcp -displayfd 1 >"$work/display" 2>/dev/null &
  screen=$!
  DISPLAY=:$(head -n 1 "$work/display")
  export DISPLAY

  # Otherwise Wine would start afresh for each command.
  mkdir "$WINEPREFIX"
  wineserver --persistent
  wine wineboot --init >/dev/null 2>&1
  local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  [[ -e $library ]] || x86_64-w64-mingw32-gcc -shared -o "$library" platforms/windows/stand-ins/random.c
  gcc -o "$work/drop" platforms/windows/stand-ins/drop.c -lX11
}

check_the_file() {
  local headers resources library
  [[ $(unzip -Z1 "$package" | sort | xargs) == "licences.txt trilumen.exe" ]] || fail "it is not one program and its licences"
  unzip -q "$package" -d "$work"

  headers=$(x86_64-w64-mingw32-objdump --private-headers "$program")
  [[ $headers == *"(Windows GUI)"* ]] || fail "it would open a console"
  while read -r library; do
    if [[ $library == @(lib*|vcruntime*|msvcp*) ]]; then
      fail "it needs $library, which Windows lacks"
    fi
  done < <(sed -n 's/.*DLL Name: //p' <<<"$headers" | tr '[:upper:]' '[:lower:]')

  resources=$(x86_64-w64-mingw32-windres --input-format coff "$program")
  grep -Eq 'ICON|RT_GROUP_ICON' <<<"$resources" || fail "it has no icon"
  [[ $resources == *"\"ProductVersion\", \"$version\""* ]] || fail "its version is not $version"
}

check_commands() {
  platforms/replays.sh wine "$program"

  local status=0 said
  said=$(wine "$program" check no-such-level 2>&1) || status=$?
  [[ $status == 1 && $said == *no-such-level* ]] || fail "a wrong level gave status $status, and: $said"

  # `script` gives the command a terminal, which Wine makes a console of.
  said=$(cd "$work" && script --quiet --command 'wine cmd /c trilumen.exe --version' /dev/null </dev/null)
  [[ $said == *"$version"* ]] || fail "it printed nothing in a terminal: $said"
  (cd "$work" && script --quiet --command 'wine cmd /c "trilumen.exe --version >said.txt"' /dev/null </dev/null)
  [[ $(<"$work/said.txt") == *"$version"* ]] || fail "from a terminal, it printed nothing into a file"
}

check_pictures() {
  local level
  cargo build --quiet --locked
  for level in $(wine "$program" list | awk -F / '$1 != "lab" && !seen[$1]++'); do
    wine "$program" shot "$level" --tick 120 -o "Z:$work/windows.png"
    TRILUMEN_HOME=$work/linux cargo run --quiet --locked -- shot "$level" --tick 120 -o "$work/linux.png"
    cmp "$work/windows.png" "$work/linux.png" || fail "its picture of $level is not the same as Linux's"
    echo "The picture of $level is the same as Linux's"
  done
}

check_the_window() {
  local usual levels
  open_window menu
  press Settings
  expect '^screen settings'
  xdotool key Escape
  expect '^screen menu'

  usual=$(place)
  xdotool key F11
  expect '^fullscreen true'
  wait_for "the window to fill the screen" is_placed "1280 800 0 0"
  xdotool key F11
  wait_for "the window to go back to $usual" is_placed "$usual"

  mkdir "$work/a-folder"
  drop "$work/a-folder"
  expect '^notice .*this is a folder'

  # A game whose levels are all Tiled's maps has nothing to drop.
  mapfile -t levels < <(find levels -name '*.json' ! -name '*.replay.json' | sort)
  if ((${#levels[@]})); then
    cp "${levels[0]}" "$work/dropped.json"
    drop "$work/dropped.json"
    expect '^screen '
    press pause
    press Leave
    expect '^screen menu'
  fi

  quit_from_menu
  [[ $(grep -c '^playing without sound' "$trace") == 1 ]] || fail "it did not say just once that it has no sound"
}

# Time is slow for as long as the grenade is being aimed, which shows whether the button is held.
check_a_release_outside() {
  open_window outpost/the-warden
  xdotool key Return
  expect '^tick 60'
  point_at_button outpost/grenade
  xdotool mousedown 1
  point_at 600 260
  expect '^pace Forward.0[.]3'
  point_at 1100 260
  expect '^tick '
  xdotool mouseup 1
  expect '^pace Forward.1'

  point_at 1 1
  xdotool key s
  expect '^input "duck"'
  press pause
  press Leave
  quit_from_menu
}

has_sounded() {
  [[ -f $work/sound.raw && $(tr -d '\0' <"$work/sound.raw" | wc -c) -gt 1000 ]]
}

# ALSA's `file` device keeps all that is played.
check_sound() {
  echo "pcm.default { type file; slave.pcm { type null }; file \"$work/sound.raw\"; format raw }" >"$work/alsa.conf"
  export ALSA_CONFIG_PATH=$work/alsa.conf
  open_window menu
  press Settings
  expect '^screen settings'
  xdotool key Escape
  wait_for "some sound" has_sounded
  quit_from_menu
  if grep '^playing without sound' "$trace"; then
    fail "it did not keep to the sound device"
  fi
}

# shellcheck source=platforms/windows/driver.sh
source platforms/windows/driver.sh
check_the_file
start_wine
check_commands
check_pictures
check_the_window
# `cargo new-game --only` takes this game away.
[[ ! -d levels/outpost ]] || check_a_release_outside
check_sound
echo "$package: passed"
