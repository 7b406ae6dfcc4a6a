#!/usr/bin/env bash
# Each way to install the package, into a clean environment. `scripts/check fresh` runs these.
source "$(dirname "$0")/../support/examples.sh"
source "$root/scripts/packages.sh"

# All compile the same files, so only the first need do the work. ccache sees that if each build
# lies within its source, and both below CCACHE_BASEDIR.
TMPDIR=$(mktemp -d)
trap 'rm -rf "$TMPDIR"' EXIT
export TMPDIR CCACHE_BASEDIR=$TMPDIR CCACHE_DIR=$TMPDIR/ccache CMAKE_C_COMPILER_LAUNCHER=ccache \
    SKBUILD_BUILD_DIR=build PIP_NO_CACHE_DIR=1

# enter_environment FOLDER
enter_environment() {
    # The system's Python is the one that python3-venv serves.
    PATH=/usr/bin:$PATH python3 -m venv "$1"
    PATH=$PWD/$1/bin:$PATH
}

make_clone() {
    mkdir clone
    (cd clone && copy_the_project)
    git -C clone init -q
    git -C clone add .
    git -C clone -c user.name=test -c user.email=test@localhost commit -qm 'The working tree'
}

# make_archive --wheel|--sdist
make_archive() {
    make_clone
    enter_environment builder
    exits 0 pip install build
    exits 0 python -m build "$1" --outdir dist clone
}

# With an argument, there is no program to try.
gives_the_expected_values() {
    rm -rf clone builder
    equal "$(pip freeze | grep -o '^\w*' | paste -sd ' ')" 'gradoku numpy'
    ls clean/lib/*/site-packages/gradoku/{py.typed,_native.pyi} >out
    exits 0 pip install "$pytest_package"
    pytest -q "$root/tests/python/test_expected.py"
    (($#)) || GRADOKU=clean/bin/gradoku ISA=auto bash "$root/tests/commands/expected.sh" two_threads
}

test_a_clone() {
    make_clone
    enter_environment clean
    example python.md 'pip install' >commands
    exits 0 env -C clone bash -e ../commands
    gives_the_expected_values
}

test_a_wheel() {
    make_archive --wheel
    enter_environment clean
    exits 0 pip install dist/gradoku-*-cp311-abi3-*.whl
    gives_the_expected_values
}

test_a_source_archive() {
    make_archive --sdist
    enter_environment clean
    exits 0 pip install dist/gradoku-*.tar.gz
    gives_the_expected_values
}

test_a_git_url() {
    make_clone
    enter_environment clean
    exits 0 pip install "git+file://$PWD/clone"
    gives_the_expected_values
}

test_without_the_libraries_of_the_program() {
    make_clone
    enter_environment clean
    exits 0 pip install --config-settings cmake.define.CMAKE_DISABLE_FIND_PACKAGE_LibArchive=ON ./clone
    gives_the_expected_values alone
    exits 127 env PATH="$PWD/clean/bin:/usr/bin" gradoku --version
    contains err "were not found: LibArchive."

    # It does not hide a program that was installed in another way.
    mkdir other && ln -s /bin/echo other/gradoku
    equal "$(PATH=$PWD/clean/bin:$PWD/other:/usr/bin gradoku found)" found
}

run_tests
