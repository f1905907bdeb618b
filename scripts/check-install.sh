#!/usr/bin/env bash
# Installs Triptych in each of the three ways, uses it as a player would, and removes it again.
# For Debian or Ubuntu, as root, after `npm run package`. The git install takes the last commit.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD

fail() { echo "FAILED: $*" >&2; exit 1; }
pass() { echo "ok: $*"; }
# says TEXT COMMAND...: the command succeeds, and TEXT is in what it prints.
says() {
  local text=$1 output
  shift
  output=$("$@" 2>&1) || fail "$* ended with an error: $output"
  [[ $output == *"$text"* ]] || fail "$* did not say '$text': $output"
}

[[ $(id -u) == 0 ]] || fail 'run this as root'
debs=("$root"/dist/triptych_*.deb)
[[ -f ${debs[0]} ]] || fail 'run npm run package first'
[[ ! -e /usr/bin/triptych ]] || fail 'Triptych is installed already, and this script would remove it'

if [[ ${1:-} != --on-screen ]]; then
  exec node --input-type=module -e "
    import { runOnOwnScreen } from './scripts/setup/window.js';
    runOnOwnScreen('bash', ['scripts/check-install.sh', '--on-screen']);"
fi

work=$(mktemp -d)
window=
clean_up() {
  [[ -z $window ]] || kill "$window" 2>/dev/null || true
  dpkg --purge triptych &>/dev/null || true
  rm -rf "$work"
}
trap clean_up EXIT

mkdir "$work/player"
cp samples/v2.farm "$work/player/Моя ферма.farm"
cp samples/v1.battle samples/v2.heroes samples/v1.outpost "$work/player"
cp "$XAUTHORITY" "$work/player/.Xauthority"
chmod 755 "$work"
chown -R nobody: "$work/player"
cd "$work/player"
as_player=(setpriv --reuid=nobody --regid=nogroup --clear-groups
  env -i PATH=/usr/bin:/bin LANG=C.UTF-8 HOME="$work/player")
export TRIPTYCH_HOME=$work/home LANG=C.UTF-8 LANGUAGE=en

plays_in_terminal() {
  says '"triptych-battle"' "$@" battle --seed 42 --format json
  says '"hitpoints":6' "$@" heroes --dice '5,3,1,6 3,2,5,3 1,1,1,1 2,1,6,6 3,5,3,4 6,6,6,6' --format json
  says '"lightWins"' "$@" odds --battles 200 --workers 2 --format json
  rm -f played.farm
  printf 'buy chicken 2\nnext\nsave played.farm\n' | "$@" farm >/dev/null 2>&1
  says '"chicken": 2' "$@" farm show played.farm --format json
  says '"phase":"raid"' "$@" outpost --seed 5 --format json <<<$'next\nnext\nnext'
  says '"round":1' "$@" raid --seed 5 --format json <<<end
  local status=0
  "$@" battle --light orcs &>/dev/null || status=$?
  [[ $status == 2 ]] || fail "a wrong call ended with $status, not 2"
}

# titled PATTERN: waits for a window with such a title, and prints its id.
titled() {
  # Not `--sync`: xdotool gives up for good if any window closes while it looks.
  for _ in {1..300}; do
    xdotool search --onlyvisible --name "$1" 2>/dev/null && return
    sleep 0.2
  done
  fail "no window's title matched '$1': $(cat "$work/window.log")"
}

# opens_each_file COMMAND...: leaves the window's process in $window. The later launches hand their
# files to the first, as a double click does.
opens_each_file() {
  "$@" 'Моя ферма.farm' &>"$work/window.log" &
  # Until there is a window, it is the launcher that a failure has to end.
  window=$!
  local id
  id=$(titled '^Моя ферма\.farm — Farm')
  window=$(xdotool getwindowpid "$id")
  for opened in 'v1.battle:^Battle' 'v2.heroes:^v2\.heroes — Heroes' 'v1.outpost:^v1\.outpost — Outpost'; do
    "$@" "${opened%%:*}" &>>"$work/window.log"
    titled "${opened#*:}" >/dev/null
  done
}

close_window() {
  kill "$window"
  wait
  window=
}

descendants() {
  for child in $(pgrep -P "$1"); do
    echo "$child"
    descendants "$child"
  done
}

# A renderer may keep the command line of the zygote that forked it, so it is told by a thread.
find_renderer() {
  for _ in {1..100}; do
    for process in $(descendants "$window"); do
      if grep -qsx Compositor /proc/"$process"/task/*/comm; then
        echo "$process"
        return
      fi
    done
    sleep 0.1
  done
  fail 'the window has no renderer'
}

is_sandboxed() {
  grep -q '^Seccomp:\s*2' "/proc/$1/status" &&
    [[ $(readlink "/proc/$1/ns/pid") != $(readlink "/proc/$window/ns/pid") ]]
}

apt-get install -y -qq "${debs[0]}" >/dev/null 2>&1 || fail 'the .deb did not install'
for game in battle farm heroes outpost; do
  says "application/x-triptych-$game:*.$game" cat /usr/share/mime/globs2
done
pass 'the .deb installs, with its file types'

# electron-builder puts these two in the Windows and macOS packages as well.
says "$(cat "$root/LICENSE")" cat /usr/lib/triptych/resources/LICENSE.txt
says "$(cat "$root/NOTICES.md")" cat /usr/lib/triptych/resources/NOTICES.md
pass 'it carries the licence and the notices'

fuses=$(NO_COLOR=1 electron-fuses read --app /usr/lib/triptych/triptych)
for fuse in 'RunAsNode is Disabled' 'EnableNodeOptionsEnvironmentVariable is Disabled' \
  'EnableNodeCliInspectArguments is Disabled' 'OnlyLoadAppFromAsar is Enabled'; do
  says "$fuse" echo "$fuses"
done
pass 'its fuses are set'

opens_each_file "${as_player[@]}" DISPLAY="$DISPLAY" triptych
[[ $(ps -o user= -p "$window") == nobody ]] || fail 'the window does not run as an ordinary user'
renderer=$(find_renderer)
is_sandboxed "$renderer" || fail 'the renderer is not sandboxed'
close_window
pass 'an ordinary user opens each kind of file from the command line, with the sandbox on'

plays_in_terminal "${as_player[@]}" triptych
says 'no display' "${as_player[@]}" triptych </dev/null
"${as_player[@]}" triptych heroes --seed 42 --level 5 --class cleric --out cleric.pdf
says 'Life Domain' pdftotext cleric.pdf -
pass 'it plays all four games in the terminal and makes a PDF, with no display'

apt-get purge -y -qq triptych >/dev/null 2>&1
[[ ! -e /usr/bin/triptych && ! -e /usr/lib/triptych ]] || fail 'files were left behind'
pass 'the .deb is removed'

(cd "$root" && npm pack --silent --pack-destination "$work" >/dev/null)
for source in "$work"/triptych-*.tgz "git+file://$root"; do
  project=$(mktemp -d -p "$work")
  npm install --prefix "$project" --loglevel=error "$source" >/dev/null
  triptych=$project/node_modules/.bin/triptych
  plays_in_terminal "$triptych"
  says 'npm install electron' "$triptych" </dev/null
  npm install --prefix "$project" --loglevel=error electron@45 >/dev/null
  opens_each_file "$triptych"
  close_window
  pass "installed from $source, it plays all four games and, beside Electron, opens each kind of file"
done
