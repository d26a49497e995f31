# On the GPU every public function stays in registers, but for the exact predicates' long integers and a symmap's
# careful inverse, and float functions do no arithmetic in double.
. tests/toolchains/support/tools.sh
have "$NVCC" "device code" || exit 0

# Searches have stacks of their own, which tests/stand_in/traffic.sh holds to their limits.
# A matrix stays in registers only if its size is a constant.
# One kernel for each function, with arguments that are known only at run time. The control has both faults.
public_functions | cut -d '|' -f 1,2,4- | awk -F '|' '
    BEGIN {
        print "#include <geom/geom.h>"
        print "#include \"toolchains/programs/constant_solves.h\""
        for (n = 2; n <= 6; n++) for (p = 0; p < 2; p++) print "SOLVE(" n ", " (p ? "d, double" : "f, float") ")"
        print "extern \"C\" __global__ void control3f_faults(float *x, int i)"
        print "{ float local[99]; for (int k = 0; k < i; k++) local[k] = x[k] * 0.1; x[0] = local[(int)x[1]]; }"
    }
    $2 == "both" && $1 !~ /^geom_(cloud|boxes|mesh|matrix)/ {
        parameters = $3 " *result"
        arguments = ""
        for (i = 4; i <= NF; i++) {
            parameters = parameters ", " $i " const *in" i
            arguments = arguments (i > 4 ? ", " : "") "in" i "[threadIdx.x]"
        }
        print "extern \"C\" __global__ void call_" $1 "(" parameters ")"
        print "{ " ($3 == "void" ? "" : "result[threadIdx.x] = ") $1 "(" arguments "); }"
    }' >"$scratch/kernels.cu"

compile() {
    $NVCC -arch=sm_90 -Iinclude -Itests -ptx "$scratch/kernels.cu" -o "$scratch/kernels.ptx" &&
        $NVCC -arch=sm_90 -cubin -Xptxas -v "$scratch/kernels.ptx" -o "$scratch/kernels.cubin" >"$scratch/usage" 2>&1
}
expect_success "every host-and-device function compiles in a kernel" compile

echo control3f_faults >"$scratch/only_the_control"

# The functions that reach those paths, and their most bytes of stack in float and in double. A tensormap3d takes
# 162 of a thread's 255 registers, so the two functions that hold more beside it must spill.
cat >"$scratch/allowances" <<END
point2 orientation 192 768
triangle2 orientation 192 768
triangle2 contains 192 768
point3 orientation 256 1024
tetrahedron3 orientation 256 1024
tetrahedron3 contains 256 1024
point2 in_circle 256 1280
point3 in_sphere 320 1536
ray3 hit_triangle 320 1280
triangle3 overlaps 640 1536
triangle2 barycentric 192 768
triangle3 barycentric 192 768
tetrahedron3 barycentric 256 1280
triangle2 to_reference 192 768
tetrahedron3 to_reference 256 1280
quat from_tensor 256 1024
symmap2 inverse 256 384
symmap2 is_invertible 256 384
symmap3 inverse 896 1536
symmap3 is_invertible 896 1536
tensormap3 multiply 0 640 spills
tensormap3 first_piola_to_material 0 64 spills
END
awk 'NR == FNR { allowed["call_geom_" $1 "f_" $2] = $3; allowed["call_geom_" $1 "d_" $2] = $4
        may_spill["call_geom_" $1 "d_" $2] = $5; next }
    /Function properties for/ { name = $NF }
    /stack frame/ { used[name] = $1; if ($1 > allowed[name] + 0 || ($5 + $9 > 0 && !may_spill[name])) print name }
    END { for (name in allowed) if (allowed[name] > 0 && used[name] == 0) print name, "needs no allowance" }' \
    "$scratch/allowances" "$scratch/usage" >"$scratch/with_stack"
expect_success "on sm_90 only the listed functions use stack or spill, within their allowances" \
    diff "$scratch/only_the_control" "$scratch/with_stack"

awk '/\.(entry|func) / { name = $NF; sub(/\(.*/, "", name) }
    name ~ /([123]|scalar)f_/ && name !~ /_to_double/ && /^[ \t]*[a-z@].*\.f64/ { print name }' \
    "$scratch/kernels.ptx" | uniq >"$scratch/with_double"
expect_success "no float function computes in double" diff "$scratch/only_the_control" "$scratch/with_double"
