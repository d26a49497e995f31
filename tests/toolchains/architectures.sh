# What make tells nvcc: the architectures, for the cards that a stand-in for nvidia-smi lists, and the host compiler.
. tests/toolchains/support/tools.sh
have "$NVCC" "the choice of architectures" || exit 0

mkdir "$scratch/bin"
cat >"$scratch/bin/nvidia-smi" <<'END'
#!/bin/sh
[ -n "$CARDS" ] || { echo "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver." && exit 9; }
printf '%s\n' $CARDS
END
chmod +x "$scratch/bin/nvidia-smi"

# command_for CARDS MAKE-ARGUMENT...
command_for() {
    cards=$1
    shift
    env -u CUDA_ARCH -u CUDAHOSTCXX -u CC -u CXX -u NVCC_CCBIN -u NVCC_PREPEND_FLAGS -u NVCCFLAGS CARDS="$cards" \
        PATH="$scratch/bin:$PATH" MAKEFLAGS='' make -n BUILD="$scratch/build" NVCC="$NVCC" "$@" \
        "$scratch/build/src/cuda/probe.cu.o"
}

# builds CODES CARDS MAKE-ARGUMENT...
builds() {
    expected=$1
    shift
    codes=$(command_for "$@" | grep -o ',code=[a-z_0-9]*' | cut -d = -f 2 | sort | xargs)
    echo "$codes" && [ "$codes" = "$expected" ]
}

expect_success "with no card, sm_90 and PTX from compute_75" builds 'compute_75 compute_90 sm_90' ''
expect_success "each kind of visible card" builds 'compute_75 compute_89 sm_75 sm_89' '8.9 7.5 8.9'
expect_success "native means the same" builds 'compute_80 sm_80' 8.0 CUDA_ARCH=native
newest=$($NVCC --list-gpu-arch | sort -t _ -k 2 -n | tail -n 1)
expect_success "a card that is newer than nvcc gets its latest PTX" builds "$newest" 99.0
expect_success "a card that is too old for nvcc is passed over" builds 'compute_80 sm_80' '2.0 8.0'
expect_success "one architecture overrides the cards" builds 'compute_90 sm_90' 7.5 CUDA_ARCH=sm_90
for list in 'sm_80 sm_86 compute_75' 'sm_80,sm_86,compute_75' '80;8.6;compute_75'; do
    expect_success "the list $list" builds 'compute_75 compute_80 compute_86 sm_80 sm_86' '' CUDA_ARCH="$list"
done
expect_failure "a misspelt architecture is refused" "CUDA_ARCH is 'sm_80 sm90'" command_for '' CUDA_ARCH='sm_80 sm90'

# passes COMPILER MAKE-ARGUMENT...
passes() {
    expected=$1
    shift
    command_for '' "$@" | grep probe.cu >"$scratch/command" && cat "$scratch/command" &&
        [ "$(grep -o -e '-ccbin [^ ]*' "$scratch/command" | cut -d ' ' -f 2 | tr -d "'")" = "$expected" ]
}
expect_success "nvcc has its own host compiler by default" passes ''
expect_success "nvcc gets a chosen CC" passes gcc CC='gcc -g'
expect_success "nvcc gets a chosen CXX first" passes g++ CC=gcc CXX='/usr/bin/ccache g++'
expect_success "CUDAHOSTCXX overrides both" passes c++ CC=gcc CXX=g++ CUDAHOSTCXX=c++
expect_success "so does a -ccbin of the user's" passes c++ CXX=g++ NVCCFLAGS='-ccbin c++'
