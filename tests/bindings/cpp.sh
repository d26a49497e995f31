# geom.hpp: its results, its samples, and the length of its errors.
. tests/toolchains/support/tools.sh

have "$CXX" geom.hpp || exit 0

runs() { build_kernel_program "$@" && "$2"; }
prints() { build_kernel_program as_cxx "$scratch/sample" "$@" && "$scratch/sample" | diff - "${1%.cpp}.output"; }
LDFLAGS="$LDFLAGS -Wl,--no-as-needed -lstdc++"

expect_success "templates have the bits of C" runs as_cxx "$scratch/bits" tests/bindings/templates.cpp -ffp-contract=off
expect_success "the sample of templates prints what it says" prints doc/samples/templates.cpp
if eigen=$(pkg-config --cflags eigen3); then
    expect_success "so does the sample with Eigen" prints doc/samples/with_eigen.cpp -isystem ${eigen#-I}
else
    skip "the sample with Eigen" "there is no Eigen; make setup installs it"
fi

cat >"$scratch/mistakes" <<'END'
geom_dot takes|return geom_dot(v, a);
geom_norm takes|return geom_norm(p);
geom_apply takes|return geom_norm(geom_apply(a, flat));
no + for|return geom_distance(p + p, p);
no \* for|return v * v;
no \* for|return geom_trace(2 * (a * single));
no / for|return geom_norm(1 / v);
no == for|return v == flat;
no += for|a += 1; return 0;
no + for|v = a * (v + flat) + v; return 0;
geom_inverse takes|a = geom_inverse(v); return 0;
geom::identity<X> has no form|return geom::identity<geom_vector3d>()[0];
geom::load<X> has no form|return geom_trace(geom::load<geom_tensor3d>(&single.c[0][0], 1));
END
# write_mistakes: a function for each line of the standard input.
write_mistakes() {
    echo '#include <geom/geom.hpp>'
    awk -F '|' '{ print "double mistake" NR "(geom_point3d p, geom_vector3d v, geom_vector2d flat, geom_tensor3d a,"
        print "geom_tensor3f single)\n{\n    " $2 "\n}" }'
}

# is_brief PATTERN LANGUAGE FLAG...
is_brief() {
    pattern=$1
    shift
    ! "$@" -w "$scratch/mistake.cpp" >"$scratch/errors" 2>&1 && cat "$scratch/errors" &&
        grep -q "$pattern" "$scratch/errors" && [ "$(wc -l <"$scratch/errors")" -lt 30 ]
}
# gcc takes this for the header, which spares reading that again for each mistake.
mkdir "$scratch/geom"
$CXX -std=c++17 -Iinclude -x c++-header -c include/geom/geom.hpp -o "$scratch/geom/geom.hpp.gch"
with_precompiled() { $CXX -std=c++17 -I"$scratch" -Iinclude "$@"; }
while read -r line; do
    printf '%s\n' "$line" | write_mistakes >"$scratch/mistake.cpp"
    expect_success "under 30 lines name the mistake in '${line#*|}'" is_brief "${line%|*}" with_precompiled -fsyntax-only
done <"$scratch/mistakes"

if have "$NVCC" "geom.hpp under nvcc"; then
    expect_success "the sample with float3 compiles" as_cuda -ptx doc/samples/with_float3.cu -o "$scratch/sample.ptx"
    sed -n 4p "$scratch/mistakes" | write_mistakes >"$scratch/mistake.cpp"
    expect_success "nvcc's error is as brief" is_brief 'no + for' as_cuda -ptx -o "$scratch/mistake.ptx"
fi
