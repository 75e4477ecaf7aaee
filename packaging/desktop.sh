# shellcheck shell=bash
# What the scripts that try packages share: a private X display, and the game's events. They set WORK
# to a temporary folder, and EVENTS to the file of `play --events`.

fail() {
    echo "error: $*" >&2
    exit 1
}

# Sets DISPLAY, and SERVER to the X server's process.
start_display() {
    mkfifo "$WORK/display"
    Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset >"$WORK/display" 2>/dev/null &
    # shellcheck disable=SC2034 # for the caller, which ends it
    SERVER=$!
    DISPLAY=:$(head -1 "$WORK/display")
    export DISPLAY
}

# Usage: press_until KEYS EVENT [WORD]. Repeats the xdotool command KEYS until the game's latest
# event of the kind EVENT contains WORD.
press_until() {
    local keys=$1 event=$2 word=${3:-} began=$SECONDS
    until grep -s "\"event\":\"$event\"" "$EVENTS" | tail -1 | grep -q "$word"; do
        [ $((SECONDS - began)) -lt 120 ] || fail "\`$keys\` never led to $event $word"
        xargs xdotool <<<"$keys sleep 2"
    done
}
