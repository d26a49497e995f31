# The Python package from a git URL and from a source archive, with no nvcc. PYTHON names the interpreter.
. tests/toolchains/support/packages.sh

: "${PYTHON:=python3}"
have git pip && have "$PYTHON" pip || exit 0
commit_working_tree "$scratch/repository"
$PYTHON -m venv "$scratch/venv"
export CFLAGS="$quick_flags" NVCC='' TMPDIR="$project"
cd "$project" || exit

installs() {
    "$scratch/venv/bin/pip" install --quiet --force-reinstall "$1" && "$scratch/venv/bin/python" -c "import libgeom
assert libgeom.eigh([[2, 1], [1, 2]]).eigenvalues.tolist() == [1, 3]
assert libgeom.map_coordinates([0.0, 4.0], [[0.25]], order=1) == 1
assert libgeom.KDTree([[0, 0], [3, 4]]).query_ball_point([[0, 0]], [5]).tolist() == [[0, 1]]
assert libgeom.__version__ == '$version' and not libgeom.has_cuda()"
}
expect_success "pip installs from a git URL" installs "git+file://$scratch/repository"

from_archive() {
    "$scratch/venv/bin/pip" install --quiet build &&
        "$scratch/venv/bin/python" -m build --sdist --outdir . "$scratch/repository" && installs "libgeom-$version.tar.gz"
}
expect_success "and from a source archive" from_archive
