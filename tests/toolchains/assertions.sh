# GEOM_ASSERT stops a checked build, and says where and why.
. tests/toolchains/support/tools.sh

source=$programs/assertions.cu
message="^$source:$(grep -n GEOM_ASSERT $source | cut -d : -f 1): assertion failed: index < 2\$"

# In the scratch folder, which takes any core dump away with it.
run() { (cd "$scratch" && GEOM_DEVICE=$1 ./assertions $2 $3 || exit); }

expect_stops() {
    expect_failure "a false assertion stops on $1 with its condition, file and line" "$message" run $1 own 2
    for case in point:2 vector:2 tensor:2 sym:2 item:3; do
        operation=${case%:*} count=${case#*:}
        expect_success "a checked $operation takes its last index on $1" run $1 $operation $((count - 1))
        expect_failure "a checked $operation refuses index -1 on $1" 'assertion failed: 0 <=' run $1 $operation -1
        expect_failure "a checked $operation refuses index $count on $1" 'assertion failed: 0 <=' run $1 $operation $count
    done
}

expect_success "an unchecked build" build_kernel_program as_c "$scratch/assertions" $source
expect_success "an unchecked assertion stops nothing" run cpu own 2

expect_success "a checked build" build_kernel_program as_c "$scratch/assertions" $source -DGEOM_CHECKED
expect_stops cpu
run cpu own 2 2>/dev/null
expect_success "a false assertion aborts" test "$(kill -l $?)" = ABRT

if have "$NVCC" "assertions on cuda"; then
    expect_success "a checked build under nvcc" build_kernel_program as_cuda "$scratch/assertions" $source -DGEOM_CHECKED
    run cuda own 0 2>"$scratch/errors"
    if [ $? -eq 77 ] && [ -z "$NEED_GPU" ]; then
        skip "assertions on cuda" "compiled and linked, but not run: $(cat "$scratch/errors")"
    else
        expect_stops cuda
    fi
fi
