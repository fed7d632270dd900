# Sourced by the other scripts: the system packages that they need, and how to get them.

# To build the window, and to open it under X11 or Wayland.
PLAY_PACKAGES="gcc libc6-dev pkg-config libasound2-dev libwayland-dev libxkbcommon-x11-0 libx11-xcb1
    libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers libegl1"
# To play the real window with no screen.
TEST_PACKAGES="xvfb xdotool libgl1-mesa-dri"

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
