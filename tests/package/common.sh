# shellcheck shell=bash
source "$(dirname "${BASH_SOURCE[0]}")/../support/examples.sh"
BUILD=$(realpath "${BUILD:-${GRADOKU%/*}}")

# The program given must be the manual's example, and print what the manual says.
rates_the_example() {
    equal "$("$@")" "$(example library.md 'the hardest is x_wing')"
}

# build_example CMAKE_OPTION...: with the manual's app.c, and the CMakeLists.txt that is here.
build_example() {
    example library.md 'int main' >app.c
    exits 0 cmake -S . -B build -G Ninja "$@"
    exits 0 cmake --build build
    rates_the_example build/app
}
