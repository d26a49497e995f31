# From the pairs of lines of `interface.py packs`, a program for programs/pack_forms.h. `only` is a pattern of names.
BEGIN {
    FS = "|"
    print "#include \"toolchains/programs/pack_forms.h\""
    choices["geom_order"] = 5
    choices["geom_filter"] = 4
    choices["geom_euler"] = 24
    choices["geom_shear"] = choices["geom_notation"] = 3
}

function take(type, k,    name, target) {
    name = "a" k
    target = type
    gsub(/^const | \*$/, "", target)
    if (type ~ /field|spline/) {
        arguments = arguments ", &" name
        return target " " name "; TAKE_" (type ~ /field/ ? "FIELD" : "SPLINE") "(" name ", " dimension ", samples_" precision ");"
    }
    arguments = arguments ", " name
    if (type ~ /\*/) return type name " = (" type ")slot_of(c, " k ");"
    if (type == "int") return "int " name " = choices[" k "] % " (function_name ~ /matrix/ ? 9 : dimension) ";"
    if (type == "int64_t") return "int64_t " name " = 1 + choices[" k "] % 2;"
    if (type in choices) return type " " name " = (" type ")(choices[" k "] % " choices[type] ");"
    return type " " name "; " (type ~ /moments/ ? "TAKE_MOMENTS" : "TAKE") "(" name ", " k ");"
}

function numbers_of(type) {
    if (type ~ /^(void|int64_t)$|field|spline/ || type in choices) return 0
    if (type ~ /\*/) return function_name ~ /tensormap/ ? "MOST_NUMBERS" : 72 # a symmap with a stride of 2
    if (type ~ /^(bool|int)$/) return 1
    return "(int)((sizeof(" type ")" (type ~ /moments/ ? " - 8" : "") ") / sizeof(" number "))"
}

NR % 2 == 1 {
    is_wanted = $1 ~ only
    function_name = $1
    match($1, /[fd]_/)
    precision = substr($1, RSTART, 1)
    number = precision == "f" ? "float" : "double"
    dimension = substr($1, RSTART - 1, 1) ~ /[12]/ ? substr($1, RSTART - 1, 1) : 3
    row = dimension ", " (precision == "d" ? "true" : "false") ", " numbers_of($2) ", {"
    for (i = 3; i < 3 + 6; i++) { # MOST_ARGUMENTS
        shape = $i ~ /symmap/ ? "SYMMAP" : $i ~ /sym/ ? "SYM" : $i ~ /tensor/ ? "TENSOR" : "LIST"
        row = row "{" shape ", " (i > NF || $i == "int" ? 0 : numbers_of($i)) "}, "
    }
}

is_wanted {
    arguments = body = ""
    for (i = 3; i <= NF; i++) body = body " " take($i, i - 3)
    call = $1 "(" substr(arguments, 3) ")"
    real = "geom_real" precision "x"
    if ($2 == "void") body = body " " call ";"
    else if ($2 ~ /^(bool|int)$/) body = body " " number " r = (" number ")" call "; GIVE(r);"
    else if ($2 ~ /mask/) body = body " " real " r = " real "_select(" call ", " real "_splat(1), " real "_splat(0)); GIVE(r);"
    else body = body " " $2 " r = " call "; " ($2 ~ /moments/ ? "GIVE_MOMENTS" : "GIVE") "(r);"
    print "static void call_" $1 "(call *c) {" body " }"
    if (NR % 2 == 0) rows = rows "{\"" $1 "\", call_" function_name ", call_" $1 ", " row "}},\n"
}

END {
    print "static const form forms[] = {\n" rows "};"
    print "int main(void) { return count_disagreeing(forms, sizeof forms / sizeof *forms, REPEATS) != 0; }"
}
