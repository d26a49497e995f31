# The manual's text: its samples come from files that are compiled, and its names and links lead somewhere.
. tests/toolchains/support/tools.sh

pages=$(ls README.md doc/*.md news/*.md)

sources=$(find . \( -name '.?*' -o -name build \) -prune -o -type f -print |
    grep -E '(\.(c|h|cu|cl|cpp|hpp|hip|[fF]90|py|cmake|output)|/CMakeLists\.txt)$')
are_excerpts() { awk -f tests/toolchains/support/excerpts.awk $sources "$@"; }

# Empty system headers let the optional headers be expanded where their libraries are missing.
mkdir "$scratch/system"
sed -n 's/^#include <\([a-z_]*\.h\)>.*/\1/p' include/geom/*.h include/geom/*/*.h | (cd "$scratch/system" && xargs touch)
{
    printf '#include "%s"\n' include/geom/*.h | $CC -E -dD -nostdinc -I. -I"$scratch/system" -x c -
    grep -rhE '^# *(if|elif|define)' include
    grep -rh getenv src
    cat bindings/fortran/geom.f90 # it has a few names of its own
} | grep -owE '(geom|GEOM)_[A-Za-z0-9_]*' | sort -u >"$scratch/known"

# A name that ends in _ stands for all that begin so. Blocks of code are left to their compilers.
names_exist() {
    awk 'NR == FNR { known[$0]; next }
        /^ *```/ { in_code = !in_code && $1 !~ /^```(sh|text)$/ }
        in_code { next }
        {
            gsub(/-D/, " ")
            count = split($0, words, /[^A-Za-z0-9_]+/)
            for (i = 1; i <= count; i++) {
                if (words[i] !~ /^(geom|GEOM)_/) continue
                found = words[i] in known
                if (words[i] ~ /_$/) for (name in known) found = found || index(name, words[i]) == 1
                if (!found) { print FILENAME ":" FNR ": there is no " words[i]; faults++ }
            }
        }
        END { exit faults > 0 }' "$scratch/known" "$@"
}

links_resolve() { LC_ALL=C awk -f doc/anchor.awk -f tests/toolchains/support/links.awk "$@"; }

expect_success "each sample in the manual is an excerpt of a source file" are_excerpts $pages
expect_success "each name in the manual is in the headers" names_exist $pages
expect_success "each link in the manual resolves, with its anchor" links_resolve $pages

ls doc/*.md >"$scratch/pages"
grep -o 'doc/[a-z_]*\.md' README.md >"$scratch/listed"
expect_listed "the README lists every page" "$scratch/pages" "$scratch/listed"

# The checks must be able to fail.
cat >"$scratch/faulty.md" <<'END'
```c
#include <geom/eigen.h>
int main(void)
```
```
make
```
`geom_point3d_distanse`, in [a page](absent.md)
END
expect_failure "lines that are not consecutive are no excerpt" ':1: .* in no c file' are_excerpts "$scratch/faulty.md"
expect_failure "a block needs a language" ':5: .* no language' are_excerpts "$scratch/faulty.md"
expect_failure "a misspelt name is noticed" 'no geom_point3d_distanse' names_exist "$scratch/faulty.md"
expect_failure "a broken link is noticed" 'no absent.md' links_resolve "$scratch/faulty.md"

cat >"$scratch/headings.md" <<'END'
# From deal.II, `GLM` and fast-math
## Twice
## Twice
```sh
# A comment
```
[Here](#from-dealii-glm-and-fast-math), [the first](headings.md#twice) and [the second](#twice-1)
END
expect_success "anchors follow GitHub's rules" links_resolve "$scratch/headings.md"

for link in '#twice' headings.md#twice-2 headings.md#Twice headings.md#a-comment; do
    echo "[sound](headings.md#twice), and [not]($link)" >"$scratch/linking.md"
    expect_failure "the broken anchor $link is noticed" "anchor $link" links_resolve "$scratch/headings.md" "$scratch/linking.md"
done
