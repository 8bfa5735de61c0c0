# Sourced by build-aux/run, build-aux/test and .ci/run. All that it prints goes to standard error.
# shellcheck shell=bash disable=SC2034

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
build=$root/_build

# By their names in Debian and Ubuntu.
build_packages=(
    gcc libc6-dev meson ninja-build pkg-config gettext libxml2-utils desktop-file-utils
    libglib2.0-dev libglib2.0-dev-bin libgtk-4-dev libadwaita-1-dev libepoxy-dev libjansson-dev libpng-dev
    libgdk-pixbuf-2.0-dev libpango1.0-dev libstb-dev libxml2-dev
    cmark-gfm gtk-update-icon-cache shared-mime-info
)
run_packages=(libgl1-mesa-dri libegl1 libegl-mesa0 libgles2 adwaita-icon-theme librsvg2-common fonts-dejavu-core)
test_packages=(
    admesh parallel locales xvfb xauth openbox xdotool xclip dbus dbus-x11 at-spi2-core python3-pyatspi python3-pil
    occt-draw libocct-draw-dev python3-ezdxf appstream groff-base libglib2.0-bin python3-jsonschema
)

packages_changed=false

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_missing PACKAGE…
install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [[ ! -f $build/build.ninja ]]; then
            echo "This system has no apt. Batten needs its equivalents of these Debian packages: $*"
        fi
        return
    fi

    local installed package missing=()
    installed=$(dpkg-query --show --showformat='${Package} ${db:Status-Status}\n')
    for package; do
        grep -qxF "$package installed" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}"
    # One unreachable source fails the update, though the others may hold everything.
    as_root apt-get update -q || true
    if ! as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}"; then
        echo "Could not install them. As root, run: apt-get install ${missing[*]}"
        return 1
    fi
    packages_changed=true
} >&2 </dev/null

# compile [TARGET…]
compile() {
    if [[ ! -f $build/build.ninja ]]; then
        meson setup "$build" "$root" || return
    elif $packages_changed; then
        meson setup --reconfigure "$build" "$root" || return
    fi
    ninja -C "$build" "$@"
} >&2 </dev/null
