# Sourced by the other scripts: the system packages that they need, and how to get them.

# What is built or fetched is kept outside the checkout, so that a fresh clone finds it.
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/dropjump

# To build the window, and to open it under X11 or Wayland.
PLAY_PACKAGES="gcc libc6-dev pkg-config libasound2-dev libwayland-dev libxkbcommon-x11-0 libx11-xcb1
    libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers libegl1"
# To build the site: build scripts and macros are compiled for this machine.
WEB_PACKAGES="gcc libc6-dev xz-utils"
# To play the real window with no screen, to read it as a screen reader does, and to start it as a desktop would.
TEST_PACKAGES="xvfb xdotool libgl1-mesa-dri libglib2.0-bin dbus-daemon at-spi2-core fonts-wqy-microhei"

# Installs those of the named Debian packages that are missing. On another Linux it names them.
need_packages() {
    [ "$(uname -s)" = Linux ] || return 0
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "If this fails, install your system's equivalents of these Debian packages:" "$@" >&2
        return 0
    fi
    missing=
    for package in "$@"; do
        dpkg-query --show --showformat='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    echo "Installing$missing" >&2
    as_root=
    [ "$(id -u)" -eq 0 ] || as_root=sudo
    # One unreachable source must not stop an installation that the others can serve.
    $as_root apt-get update -qq </dev/null >&2 || true
    if ! $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing </dev/null >&2; then
        echo "error: that failed. As root, run: apt-get install$missing" >&2
        return 1
    fi
}

# What the site's tests need: Node's packages, and the desktop's build in $DROPJUMP, which is their
# host and their friend. With --tests it is the build that scripts/test makes.
prepare_browser_tests() {
    need_packages $PLAY_PACKAGES $TEST_PACKAGES
    command -v npm >/dev/null || need_packages nodejs npm
    cargo build --locked --bins --tests
    DROPJUMP=$(realpath "${CARGO_TARGET_DIR:-target}/debug/dropjump")
    export DROPJUMP
    (cd web/tests && npm install --silent --no-package-lock)
}

TOOLCHAIN=$CACHE/toolchain

# Puts a Rust toolchain from conda-forge first in PATH, with the named package added to it.
use_conda_rust() {
    if ! ls "$TOOLCHAIN/conda-meta/$1"-[0-9]*.json >/dev/null 2>&1; then
        command -v micromamba >/dev/null || return 1
        [ -d "$TOOLCHAIN" ] && action=install || action=create
        micromamba $action -q -y -p "$TOOLCHAIN" -c conda-forge rust=1.96.0 "$1=1.96.0" >&2 || return 1
    fi
    export PATH="$TOOLCHAIN/bin:$PATH"
}

has_target() {
    ls "$(rustc --print target-libdir --target "$1")"/libstd-*.rlib >/dev/null 2>&1
}

# Makes `cargo` able to build for each target that is named: by rustup, or else from conda-forge.
need_target() {
    for target in "$@"; do
        has_target "$target" && continue
        [ ! -d "$TOOLCHAIN" ] && rustup target add "$target" >&2 && continue
        if ! use_conda_rust "rust-std-$target"; then
            echo "error: Rust's target $target is missing. Run: rustup target add $target" >&2
            return 1
        fi
    done
}
