# shellcheck shell=bash disable=SC2034
# The packages that the other scripts need, by their names in Debian and Ubuntu. Source this file.

build_packages=(gcc libc6-dev cmake ninja-build pkg-config zlib1g-dev libisal-dev libarchive-dev
    libexpat1-dev libncurses-dev)
test_packages=(acl bzip2 chromium dpkg-dev file git groff-base jq libcmocka-dev libsimde-dev
    openssh-client openssh-server parallel poppler-utils procps python3-pandas qemu-user qqwing
    strace time tmux xz-utils zip zstd node-typescript python3-dev python3-venv)
bench_packages=(g++ hyperfine jq libbenchmark-dev python3-dev python3-matplotlib qqwing time)
clang_packages=(clang libclang-rt-dev libomp-dev)
web_packages=(clang cmake libclang-rt-dev-wasm32 lld llvm ninja-build nodejs wasi-libc)
cross_packages=(gcc-mingw-w64-x86-64-win32 wine wine64 gcc-aarch64-linux-gnu libc6-dev-arm64-cross libgomp1:arm64 zlib1g-dev:arm64
    libarchive-dev:arm64 libexpat1-dev:arm64)
lint_packages=(clang-format clang-tidy node-typescript python3-venv shellcheck)
# From PyPI: Debian has no ruff or Polars, and its matplotlib has no type hints for mypy.
numpy_package=numpy==2.4.6
zig_package=ziglang==0.17.1
pytest_package=pytest==9.2.0
python_lint_packages=(matplotlib==3.11.2 mypy==2.5.0 "$numpy_package" ruff==0.17.8)
python_test_packages=('dask[dataframe,distributed]==2026.11.0' "$numpy_package" pandas==3.1.2
    polars==2.2.0 pyarrow==27.0.0 "$pytest_package")

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

# Installs those of the named packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt-get here. Make sure of the equivalents of: $*" >&2
        return
    fi
    local package missing=() offered=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    as_root apt-get update -qq
    for package in "${missing[@]}"; do
        # Releases differ: an older clang, say, brings its runtime and has no package for it.
        if [[ $(LC_ALL=C apt-cache policy "$package") == *"Candidate: "[0-9]* ]]; then
            offered+=("$package")
        else
            echo "This release has no $package; going on without it." >&2
        fi
    done
    ((${#offered[@]})) || return 0
    echo "Installing ${offered[*]}" >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${offered[@]}" >/dev/null
}
