#!/bin/sh
# cuda_targets.sh LIST NVCC...: prints the architectures to build. An empty list, or native, means the visible cards.
list=$(echo "$1" | tr ',;' '  ')
shift

# A card that nvcc does not know gets the latest PTX that it can load, which its driver compiles.
visible_cards() {
    cards=$(nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null | tr -d '. \r' | grep -x '[0-9][0-9]*')
    [ -n "$cards" ] || return
    known=$("$@" --list-gpu-arch | sed -n 's/^compute_\([0-9]*\)$/\1/p' | sort -n)
    for card in $cards; do
        echo "$known" | awk -v card="$card" '$1 <= card + 0 { best = $1 }
            END { if (best) print (best == card ? "sm_" : "compute_") best }'
    done | sort -u
}

case $list in
'' | native) list=$(visible_cards "$@") ;;
all | all-major) echo "$list" && exit ;;
esac

targets=
for name in ${list:-sm_90 compute_75}; do
    target=$(echo "$name" | sed -En 's/^([0-9]+)\.([0-9])/\1\2/; s/^[0-9]/sm_&/; /^(sm|compute)_[0-9]{2,3}[a-z]?$/p')
    [ -n "$target" ] || exit 1
    targets="${targets:+$targets }$target"
done
echo "$targets"
