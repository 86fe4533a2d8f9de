#!/usr/bin/env bash
# Runs Cubby and Luanti (Minetest) one after the other under the same software OpenGL, at equal resolution
# and view distance, and prints the tables of docs/performance.md. It takes about 15 minutes.
#
#   scripts/compare-luanti.sh [WIDTHxHEIGHT:low|high ...]
#
# With arguments it runs only those comparisons. It needs Go, Xvfb, Mesa, and luanti or minetest with
# Minetest Game. Run it on a machine that is doing nothing else.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C LIBGL_ALWAYS_SOFTWARE=1 WAYLAND_DISPLAY=

view=100
warm_seconds=15
measure_seconds=12
rounds=3
cases=("$@")
[ $# -gt 0 ] || cases=(640x360:high 1280x720:high 640x360:low 1280x720:low)

luanti=$(PATH=$PATH:/usr/games command -v luanti minetest | head -1) || true
[ -n "$luanti" ] || { echo "neither luanti nor minetest is installed" >&2; exit 1; }

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; kill -CONT $(jobs -p) 2>/dev/null; wait; rm -rf "$work"' EXIT
go build -o "$work/cubby" ./cmd/cubby

# The shader cache starts empty. A short flight fills it before each measurement.
export MESA_SHADER_CACHE_DIR=$work/shaders
mkfifo "$work/display"
Xvfb -displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset >"$work/display" 2>/dev/null &
read -r number <"$work/display"
export DISPLAY=:$number

calc() { awk "BEGIN { printf \"%.$1f\", $2 }"; }

# cubby FLAG... flies the benchmark's path, and sets c[FIELD] to each field of its result.
declare -A c cold
cubby() {
	local json field value
	json=$("$work/cubby" pixeled bench --view $view --json "$@")
	while IFS=: read -r field value; do c[$field]=$value; done < <(tr -d '{}"' <<<"$json" | tr , '\n')
}

# sample PID DIR prints Luanti's frames so far, its CPU ticks, and the time. Mesa logs a line for each frame.
sample() { echo "$(cat "$2"/frames/* | wc -l) $(awk '{ print $14 + $15 }' "/proc/$1/stat") $(date +%s.%N)"; }

# start_luanti WIDTH HEIGHT SHADOWS hovers over a hill with trees and sea in a new world, and then pauses it.
# It sets pid, dir and l_ready, the time from loading the world's mods until it generates its last piece of map.
start_luanti() {
	dir=$(mktemp -d -p "$work")
	mkdir -p "$dir/world/worldmods/bench" "$dir/frames"
	echo 'gameid = minetest' >"$dir/world/world.mt"
	cat >"$dir/world/worldmods/bench/init.lua" <<-LUA
		local joined
		minetest.register_on_joinplayer(function(player)
			player:set_lighting({shadows = {intensity = 0.33}})
			player:set_look_vertical(0.3)
			joined = true
			minetest.log("action", "bench: joined")
		end)
		minetest.register_on_generated(function() minetest.log("action", "bench: generated " .. minetest.get_us_time()) end)
		minetest.log("action", "bench: started " .. minetest.get_us_time())
	LUA
	cat >"$dir/settings" <<-SETTINGS
		screen_w = $1
		screen_h = $2
		enable_dynamic_shadows = $3
		viewing_range = $view
		smooth_lighting = true
		vsync = false
		fps_max = 1000
		fps_max_unfocused = 1000
		enable_sound = false
		mg_name = v7
		fixed_map_seed = 1
		static_spawnpoint = 0,40,0
		free_move = true
		default_privs = interact,fly
		enable_damage = false
		time_speed = 0
		world_start_time = 10000
		bind_address = 127.0.0.1
		enable_ipv6 = false
		server_announce = false
		serverlist_url =
		contentdb_url =
		update_information_url =
		update_last_checked = disabled
		enable_remote_media_server = false
	SETTINGS
	HOME=$dir GALLIUM_HUD=frametime GALLIUM_HUD_PERIOD=0 GALLIUM_HUD_VISIBLE=false GALLIUM_HUD_DUMP_DIR=$dir/frames \
		"$luanti" --config "$dir/settings" --world "$dir/world" --go >"$dir/log" 2>&1 &
	pid=$!
	until grep -qs 'bench: joined' "$dir/log"; do
		kill -0 $pid 2>/dev/null || { tail "$dir/log" >&2; exit 1; }
		sleep 0.1
	done
	# A map that is still growing is cheaper to draw, so warm up until none has been added for a while.
	local generated=
	until [ "$generated" = "$(grep -c 'bench: generated' "$dir/log")" ]; do
		generated=$(grep -c 'bench: generated' "$dir/log") || true
		sleep $warm_seconds
	done
	kill -STOP $pid
	l_ready=$(awk '/bench: started/ { from = $NF } /bench: generated/ { to = $NF } END { printf "%.0f", (to - from) / 1000 }' "$dir/log")
}

# measure_luanti lets it run for a while, and sets l_fps, l_cpu and l_mb.
measure_luanti() {
	local frames0 ticks0 time0 frames1 ticks1 time1
	kill -CONT $pid
	sleep 2
	read -r frames0 ticks0 time0 < <(sample $pid "$dir")
	sleep $measure_seconds
	read -r frames1 ticks1 time1 < <(sample $pid "$dir")
	kill -STOP $pid
	l_mb=$(awk '/VmHWM/ { printf "%.0f", $2 / 1024 }' /proc/$pid/status)
	l_fps=$(calc 1 "($frames1 - $frames0) / ($time1 - $time0)")
	l_cpu=$(calc 1 "($ticks1 - $ticks0) * 1000 / $(getconf CLK_TCK) / ($frames1 - $frames0)")
}

# pair PLACES OURS THEIRS prints two figures and their ratio.
pair() { echo "$(calc "$1" "$2") / $(calc "$1" "$3") = $(calc 2 "$2 / $3")"; }

echo "$("$luanti" --version | head -1); $(nproc) cores of$(grep -m1 'model name' /proc/cpuinfo | cut -d: -f2)"
echo
echo '| Cubby / Luanti | CPU ms a frame | Each round | Frames a second | Peak resident MB | New world, ms | Cubby: 99th percentile / median ms |'
echo '|---|---|---|---|---|---|---|'

# fly NAME FLAG... adds a round to the named row: the ratio of CPU times, and then the cells.
fly() {
	cubby --width "$width" --height "$height" --quality "$quality" "${@:2}"
	echo "$(calc 2 "${c[cpu_ms_per_frame]} / $l_cpu") | $(pair 1 "${c[cpu_ms_per_frame]}" "$l_cpu") | ROUNDS | $(pair 1 "${c[fps]}" "$l_fps")" \
		"| $(pair 0 "${c[peak_mb]}" "$l_mb") | $(pair 0 "${c[ready_ms]}" "$l_ready") | $(pair 1 "${c[p99_ms]}" "${c[median_ms]}") |" >>"$work/$1"
}

# row NAME prints the round with the median ratio.
row() {
	local ratios
	ratios=$(cut -d' ' -f1 "$work/$1" | paste -sd' ')
	echo "| $1 $(sort -n "$work/$1" | sed -n "$(((rounds + 1) / 2)) { s/^[^|]*//; s/ROUNDS/${ratios// /, }/; p; }")"
	rm "$work/$1"
}

for case in "${cases[@]}"; do
	IFS=x: read -r width height quality <<<"$case"
	shadows=false
	[ "$quality" = low ] || shadows=true
	start_luanti "$width" "$height" $shadows
	cubby --quality "$quality" --frames 10 --speed 15
	cold[$quality]=${cold[$quality]:-${c[ready_ms]}}
	# A shared machine's speed drifts, so the two take turns.
	for _ in $(seq $rounds); do
		measure_luanti
		fly "${width}x$height $quality"
		[ "$case" != 1280x720:low ] || fly "the same, adaptive" --adaptive 60
	done
	kill $pid
	kill -CONT $pid
	wait $pid || true
	row "${width}x$height $quality"
	[ "$case" != 1280x720:low ] || row "the same, adaptive"
done

echo
for quality in "${!cold[@]}"; do
	echo "With an empty shader cache, Cubby's first world took $(calc 0 "${cold[$quality]}") ms at $quality quality."
done
if [ $# -eq 0 ]; then
	cubby --quality low --frames 2500 --speed 4
	echo "Over a flight of ${c[blocks]} blocks, peak resident memory was $(calc 0 "${c[early_peak_mb]}") MB after a fifth and $(calc 0 "${c[peak_mb]}") MB at the end."
fi
