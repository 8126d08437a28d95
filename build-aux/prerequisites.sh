# shellcheck shell=bash
# Installs what is missing on Debian 12 or newer, and removes nothing unasked. Sourced from the project's root.

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

refresh_package_lists() {
    [ -n "${lists_are_fresh:-}" ] || as_root apt-get update -qq
    lists_are_fresh=yes
}

apt_install() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# Prints the installed packages that conflict with these, on one line.
packages_removed_by() {
    LC_ALL=C apt-get install --simulate --no-install-recommends "$@" | awk '$1 == "Remv" { print $2 }' | xargs
}

# Only somebody at a terminal can agree.
user_agrees() {
    local answer
    [ -t 0 ] && read -r -p "$1 [y/N] " answer && [[ $answer == [yY]* ]]
}

need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. Its counterparts of these must be installed: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing: ${missing[*]}"
    refresh_package_lists
    local removed
    removed=$(packages_removed_by "${missing[@]}")
    if [ -z "$removed" ]; then
        apt_install --no-remove "${missing[@]}"
        return
    fi
    echo "That would remove these installed packages: $removed" >&2
    if user_agrees "Remove them?"; then
        apt_install "${missing[@]}"
    else
        echo "Nothing was removed. To go ahead all the same, run: sudo apt-get install ${missing[*]}" >&2
        exit 1
    fi
}

rust_needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)

is_recent_rust() {
    [[ $1 == [0-9]* ]] && printf '%s\n' "$rust_needed" "$1" | sort --version-sort --check=quiet
}

has_recent_rust() {
    command -v cargo >/dev/null && is_recent_rust "$(rustc --version 2>/dev/null | cut -d ' ' -f 2)"
}

offers_recent_rust() {
    is_recent_rust "$(LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: //p')"
}

# Prefers the Rust that is there, then Debian's own, then rustup's. The user's default toolchain stays.
need_rust() {
    PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    has_recent_rust && return
    if ! command -v rustup >/dev/null; then
        echo "Rust $rust_needed or newer is needed."
        command -v apt-get >/dev/null || exit 1
        refresh_package_lists
        if offers_recent_rust rustc; then
            need_packages rustc cargo
        elif offers_recent_rust rustc-web; then
            need_packages rustc-web cargo-web
        else
            need_packages rustup
        fi
        has_recent_rust && return
    fi
    export RUSTUP_TOOLCHAIN=stable
    has_recent_rust && return
    echo "Installing: the stable Rust toolchain, with rustup"
    rustup toolchain install stable --profile minimal
}

need_rust_linters() {
    if cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1; then
        return
    elif command -v rustup >/dev/null; then
        echo "Installing: rustfmt and clippy, with rustup"
        rustup component add rustfmt clippy
    elif dpkg-query -W cargo-web >/dev/null 2>&1; then
        need_packages rustfmt-web rust-web-clippy
    else
        need_packages rustfmt rust-clippy
    fi
}

need_page_linters() {
    command -v npm >/dev/null || need_packages npm
    npm ci --no-audit --no-fund
}

need_build_tools() {
    need_packages ca-certificates gcc libc6-dev pkgconf libgtk-4-dev librsvg2-common fonts-dejavu-core
    need_rust
}

# The designer leaves most kinds of picture to these, and draws emoji with the font.
need_picture_loaders() {
    need_packages heif-gdk-pixbuf libavif-gdk-pixbuf fonts-noto-color-emoji
}

need_install_tools() {
    need_build_tools
    need_packages gettext meson desktop-file-utils shared-mime-info
}

need_test_tools() {
    need_install_tools
    need_picture_loaders
    need_packages appstream xvfb xdotool x11-utils openbox dbus-daemon at-spi2-core iproute2 chromium zbar-tools
}
