# run.sh FOLDER PACKAGES TEST...: builds the wheel, installs it in a new environment in FOLDER, and tests it from there.
set -eu
folder=$1 packages=$2 tests=$PWD/tests/python
shift 2

rm -rf "$folder"
python3 -m venv "$folder/venv"
export PIP_DISABLE_PIP_VERSION_CHECK=1
"$folder/venv/bin/pip" wheel --quiet --no-deps --wheel-dir "$folder" .
# shellcheck disable=SC2086 # a list of words
"$folder/venv/bin/pip" install --quiet --no-compile "$folder"/libgeom-*.whl pytest $packages

cd "$folder"
for file; do set -- "$@" "$tests/$file" && shift; done
venv/bin/python -B -m pytest -q -s -W error::RuntimeWarning -p no:cacheprovider --tb=short "$@"
