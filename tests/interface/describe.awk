# Reads the output of `cc -E -dD` on the headers, and writes a C program that prints their interface, one fact a line.
# `-v symbols=FILE` names a list of what libgeom.so exports.
#
# A name with "detail" in it counts only where users' programs depend on it: a function of the library that inline code
# calls, and each type that can be reached from a function or a type that counts.

BEGIN {
    while ((getline symbol <symbols) > 0) exported[symbol]
}

function stop(message) {
    print "describe.awk: " message >"/dev/stderr"
    exit failed = 1
}

function is_private(name) { return name ~ /detail|DETAIL/ }
function is_name(word) { return word ~ /^[A-Za-z_]/ }

# A statement of the program. `values` is empty, or its arguments after a comma.
function fact(format, values) { return "    printf(\"" format "\\n\"" values ");\n" }

function split_words(text, words) {
    gsub(/[][(),*=]/, " & ", text)
    return split(text, words, " ")
}

# A declaration without its names, spaced in one way, and with %d for each array's length. It sets `declared` to the
# first name, `lengths` to the values for the %d, and `specifiers` to the words that a further declarator shares.
function type_of(text,    words, count, i, word, has_type, type) {
    count = split_words(text, words)
    declared = lengths = specifiers = ""
    for (i = 1; i <= count; i++) {
        word = words[i] == "_Bool" ? "bool" : words[i]
        if (word == "[" && words[i + 1] != "]") {
            for (lengths = lengths ", (int)("; words[++i] != "]";) lengths = lengths words[i] " "
            lengths = lengths ")"
            word = "[%d]"
        } else if (word == "," || word == "(" && words[i + 1] != "*") {
            has_type = 0
        } else if (is_name(word) && word !~ /^(const|volatile|struct|union|enum)$/) {
            if (has_type && word !~ /^(char|short|int|long|double)$/) {
                if (declared == "") declared = word
                continue
            }
            has_type = 1
        }
        if (word ~ /^geom_/) needs[owner] = needs[owner] " " word
        type = type (type ~ /,$/ || type ~ /[A-Za-z0-9_]$/ && word ~ /^[A-Za-z_*]/ ? " " : "") word
        if (type !~ /[[(*]/) specifiers = type
    }
    return type
}

function describe_function(text,    is_inline, type) {
    is_inline = sub(/^static /, "", text)
    sub(/^(extern|inline) /, "", text)
    match(text, /[A-Za-z0-9_]+ *\(/)
    owner = substr(text, RSTART, RLENGTH)
    sub(/ *\($/, "", owner)
    if (is_inline && is_private(owner)) return
    type = type_of(text)
    facts[owner] = fact("function " owner ": " (owner in exported ? "exported" : is_inline ? "inline" : "extern") " " type, lengths)
    counts[owner]
}

function describe_members(body,    members, count, i, declarators, last, k, type) {
    facts[owner] = fact("struct " owner ": size %zu, alignment %zu", ", sizeof(" owner "), _Alignof(" owner ")")
    count = split(body, members, ";")
    for (i = 1; i < count; i++) {
        last = split(members[i], declarators, members[i] ~ /\( *\*/ ? ";" : ",")
        for (k = 1; k <= last; k++) {
            type = type_of((k > 1 ? specifiers : "") " " declarators[k])
            facts[owner] = facts[owner] \
                fact("member " owner "." declared ": at %zu, " type, ", offsetof(" owner ", " declared ")" lengths)
        }
    }
}

function describe_constants(body,    constants, count, i, words) {
    facts[owner] = fact("enum " owner ": size %zu", ", sizeof(" owner ")")
    count = split(body, constants, ",")
    for (i = 1; i <= count; i++)
        if (split_words(constants[i], words) > 0)
            facts[owner] = facts[owner] fact("constant " owner "." words[1] ": %d", ", (int)" words[1])
}

function describe_typedef(text,    body, words) {
    owner = words[split_words(text, words)]
    if (match(text, /[{].*[}]/)) body = substr(text, RSTART + 1, RLENGTH - 2)
    if (body == "" && text !~ /[[(]/) facts[owner] = fact("type " owner ": " type_of(substr(text, 9)))
    else if (text ~ /^typedef struct/ && body !~ /[{]/) describe_members(body)
    else if (text ~ /^typedef enum/) describe_constants(body)
    else stop("can't describe " text)
    if (!is_private(owner)) counts[owner]
}

function describe(text) {
    gsub(/__attribute__ *\(\([^()]*(\([^()]*\)[^()]*)*\)\)/, "", text)
    gsub(/[ \t]+/, " ", text)
    gsub(/^ | $/, "", text)
    if (text ~ /__asm__/ && is_private(text)) return # a private name for one of the C library's functions
    if (text ~ /^typedef /) describe_typedef(text)
    else if (text ~ /^[^{=]*\)$/) describe_function(text)
    else if (text !~ /^(struct [A-Za-z0-9_]+)?$/ && text !~ /^enum [{] GEOM_DETAIL_[^,]*$/) stop("can't describe " text)
}

function publish(name,    others, i) {
    if (name in published || !(name in facts)) return
    published[name]
    printf "%s", facts[name]
    for (i = split(needs[name], others, " "); i > 0; i--) publish(others[i])
}

/^# [0-9]+ "/ { in_library = $3 ~ /^"include\/geom\//; next }
!in_library { next }
$1 == "#define" { name = $2; sub(/\(.*/, "", name); macros[name] = $2 ~ /\(/ ? "with arguments" : "without arguments" }
$1 == "#undef" { delete macros[$2] }
/^[ \t]*#/ { next }

# A declaration ends at a semicolon outside braces, or where a function's body begins.
{
    gsub(/[{};]/, "\n&\n")
    count = split($0, pieces, "\n")
    for (i = 1; i <= count; i++) {
        if (depth == 0 && (pieces[i] == ";" || pieces[i] == "{" && declaration ~ /\) *$/)) {
            describe(declaration)
            declaration = ""
            in_function = pieces[i] == "{"
        } else if (!in_function) {
            declaration = declaration " " pieces[i]
        }
        depth += (pieces[i] == "{") - (pieces[i] == "}")
        if (depth == 0) in_function = 0
    }
}

END {
    if (failed) exit 1
    for (name in exported)
        if (!is_private(name) && !(name in facts)) stop("libgeom.so exports " name ", which no header declares")
    print "#include <stdio.h>\nint main(void)\n{"
    for (name in counts) publish(name)
    for (name in macros)
        if (!is_private(name) && name !~ /_H$/) printf "%s", fact("macro " name ": " macros[name])
    print "}"
}
