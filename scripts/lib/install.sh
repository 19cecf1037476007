# shellcheck shell=bash
# Each need_* installs what is missing on Debian or Ubuntu, saying so. Elsewhere it names it.

# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

RUST_MINIMUM=1.94
NODE_MINIMUM=20.19

is_debian() { have apt-get && have dpkg-query; }

as_root() {
  if [[ $(id -u) == 0 ]]; then
    "$@"
  elif have sudo; then
    sudo "$@"
  else
    fail "this needs root, and sudo is not installed. As root, run: $*"
  fi
}

apt_install() {
  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "Installing ${missing[*]}"
  # One unreachable source fails the update, yet the packages may well be at another.
  as_root apt-get -qq update || true
  retry as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -y -o DPkg::Lock::Timeout=300 --no-install-recommends install "${missing[@]}" >&2
}

# need_command COMMAND DEBIAN_PACKAGE...
need_command() {
  have "$1" && return
  is_debian || fail "$1 is missing. On Debian it comes from: ${*:2}"
  apt_install "${@:2}"
}

need_curl() { need_command curl curl ca-certificates; }

need_micromamba() {
  have micromamba && return
  is_debian || fail "micromamba is missing: https://mamba.readthedocs.io"
  need_curl
  say "Installing micromamba into $CACHE/tools"
  local platform=linux-64 binary=$CACHE/tools/bin/micromamba
  [[ $(uname -m) == aarch64 ]] && platform=linux-aarch64
  mkdir -p "$CACHE/tools/bin"
  retry curl -fsSL -o "$binary.part" \
    "https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-$platform"
  chmod +x "$binary.part"
  mv "$binary.part" "$binary"
}

create_afresh() {
  rm -rf "$1"
  micromamba create --quiet --yes --override-channels -c conda-forge --prefix "$@"
}

# conda_environment FOLDER PACKAGE...: makes it unless an earlier run finished making the same.
conda_environment() {
  local folder=$1
  shift
  [[ $(cat "$folder/.packages" 2>/dev/null) == "$*" ]] && return
  need_micromamba
  say "Installing $* from conda-forge into $folder"
  retry create_afresh "$folder" "$@" >&2 || fail "could not install $*"
  echo "$*" >"$folder/.packages"
}

rust_is_recent() { at_least "$(rustc --version 2>/dev/null | cut -d ' ' -f 2)" "$RUST_MINIMUM"; }

need_rust() {
  [[ $(uname) != Linux ]] || need_command cc build-essential
  rust_is_recent && return
  is_debian || fail "Rust $RUST_MINIMUM or later is missing: https://rustup.rs"
  if ! have rustup; then
    need_curl
    say "Installing rustup"
    curl --proto '=https' -fsSL https://sh.rustup.rs | sh -s -- -y --no-modify-path --profile minimal >&2
  fi
  # An older default toolchain, or the distribution's, stays as it is for other projects.
  PATH=$(dirname "$(command -v rustup)"):$PATH
  export RUSTUP_TOOLCHAIN=stable
  hash -r
  rust_is_recent && return
  say "Installing the current Rust with rustup"
  retry rustup toolchain install stable --profile minimal >&2
}

need_rust_linters() {
  need_rust
  cargo fmt --version &>/dev/null && cargo clippy --version &>/dev/null && return
  have rustup || fail "rustfmt or clippy is missing"
  say "Installing rustfmt and clippy"
  retry rustup component add rustfmt clippy
}

# Windows and macOS bring their own web view.
need_webview() {
  [[ $(uname) == Linux ]] || return 0
  if is_debian; then
    apt_install build-essential pkg-config libwebkit2gtk-4.1-dev libdbus-1-dev
  elif ! pkg-config --exists webkit2gtk-4.1 dbus-1; then
    fail "pkg-config or the development files of WebKitGTK 4.1 and D-Bus are missing: https://tauri.app/start/prerequisites"
  fi
}

need_node() {
  have npm && at_least "$(node --version | tr -d v)" "$NODE_MINIMUM" && return
  is_debian || fail "Node.js $NODE_MINIMUM or later, with npm, is missing: https://nodejs.org"
  # Debian 12 and Ubuntu 24.04 package a version that is too old.
  conda_environment "$CACHE/node" nodejs=22
  hash -r
}

need_node_modules() {
  need_node
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing the npm packages"
  retry npm ci --include=dev --no-audit --no-fund >&2
  cp package-lock.json node_modules/.installed-lock
}

need_actionlint() {
  have actionlint && return
  is_debian || fail "actionlint is missing: https://github.com/rhysd/actionlint"
  conda_environment "$CACHE/actionlint" actionlint=1.7
  PATH=$PATH:$CACHE/actionlint/bin
}

need_chromium() {
  [[ -n ${CHROMIUM:-} ]] || have chromium-browser || have google-chrome && return
  # Ubuntu has it under another name, as a snap.
  if grep -qs '^ID.*ubuntu' /etc/os-release; then
    need_command chromium chromium-browser
  else
    need_command chromium chromium
  fi
}

# Gradle and Xcode call the CLI back in the way that it was started, so this goes through npm.
tauri() { npm run --silent tauri -- "$@"; }
