# shellcheck shell=bash
# For check.sh to source: drives the program's window under Wine, and follows its trace. Each wait
# is for something that the program does, so a slow machine only makes it slower.
: "${work:?}" "${program:?}" "${name:?}"

# A wait of this many seconds is taken for a hang.
patience=180
trace=$work/trace

# Waits until COMMAND succeeds. WANTED says what that means, for a failure.
wait_for() {
  local wanted=$1 deadline=$((SECONDS + patience))
  shift
  until "$@"; do
    if ((SECONDS > deadline)) || ! kill -0 "$game" 2>/dev/null; then
      "$@" && return
      grep -v '^buttons ' "$trace" | tail -n 20 >&2
      fail "gave up waiting for $wanted"
    fi
    sleep 0.2
  done
}

# Succeeds if a line that has not been read yet matches PATTERN, and counts it as read.
read_up_to() {
  local found
  found=$(awk -v first=$((lines_read + 1)) -v pattern="$1" 'NR >= first && $0 ~ pattern { print NR; exit }' "$trace")
  [[ -n $found ]] && lines_read=$found
}

expect() {
  wait_for "a line like '$1'" read_up_to "$1"
}

open_window() {
  : >"$trace"
  lines_read=0
  TRILUMEN_TRACE=1 wine "$program" play "$1" --size 960x540 2>>"$trace" &
  game=$!
  expect "^screen $1"
  wait_for "the window" find_window
  # With no window manager, keys go to the window under the pointer.
  xdotool windowfocus "$window"
  point_at 1 1
}

find_window() {
  window=$(xdotool search --onlyvisible --limit 1 --name .)
  [[ -n $window && $(xdotool getwindowname "$window") == "$name" ]]
}

# Prints the window's width, height, x and y.
place() {
  xdotool getwindowgeometry --shell "$window" |
    awk -F = '{ value[$1] = $2 } END { print value["WIDTH"], value["HEIGHT"], value["X"], value["Y"] }'
}

is_placed() {
  [[ $(place) == "$1" ]]
}

# X and Y count from the window's top left corner, and may be outside it.
point_at() {
  xdotool mousemove --window "$window" -- "$1" "$2"
}

# Succeeds if the present screen has a button called NAME, and points at it.
find_button() {
  local centre x y
  centre=$(awk '/^screen / { list = "[]" } /^buttons .*\]$/ { list = substr($0, 9) } END { print list }' "$trace" |
    jq --raw-output --arg name "$1" \
      'first(.[] | select(.name == $name)) | "\(.x + .width / 2 | floor) \(.y + .height / 2 | floor)"')
  [[ -n $centre ]] || return 1
  read -r x y <<<"$centre"
  point_at "$x" "$y"
}

point_at_button() {
  wait_for "a button '$1'" find_button "$1"
}

press() {
  point_at_button "$1"
  xdotool click 1
}

drop() {
  local x y
  read -r _ _ x y <<<"$(place)"
  timeout $patience "$work/drop" "$window" $((x + 100)) $((y + 100)) "file://$1" || fail "the window took no drop"
}

has_ended() {
  ! kill -0 "$game" 2>/dev/null
}

quit_from_menu() {
  press Quit
  wait_for "the program's end" has_ended
  wait "$game" || fail "it ended with status $?"
  [[ ! -e $work/home/crashes ]] || fail "it recorded a crash: $(cat "$work"/home/crashes/*.json)"
}
