# Prints a caller of each public function but the plain formulas, which may follow a user's flags. The linker's --wrap
# sends a suite's calls to these, so that it judges each function as the compiler inlines it into a user's code.
. tests/toolchains/support/tools.sh

echo '#include <geom/geom.h>'
public_functions -DGEOM_DETAIL_FOLLOWS_CALLER=@plain | awk -F '|' '{
    parameters = NF > 3 ? "" : "void"
    arguments = ""
    for (i = 4; i <= NF; i++) {
        parameters = parameters (i > 4 ? ", " : "") $i " in" i
        arguments = arguments (i > 4 ? ", " : "") "in" i
    }
    print $3 " __wrap_" $1 "(" parameters ") { " ($3 == "void" ? "" : "return ") $1 "(" arguments "); }"
}'
