# shellcheck shell=bash
# Cargo with the standard libraries of other targets. Source this, then:
#
#   cargo_for wasm32-unknown-unknown build --locked --release -p merels-web
#   ls "$CROSS_DIR/wasm32-unknown-unknown/release"

# shellcheck source=scripts/lib/install.sh
source "$(dirname "${BASH_SOURCE[0]}")/install.sh"

CROSS_DIR=$TARGET_DIR/cross
CROSS_TARGETS=(aarch64-linux-android aarch64-apple-ios x86_64-pc-windows-msvc wasm32-unknown-unknown)
# Where rustup cannot add a target, conda-forge's Rust stands in. This version has all four.
CONDA_RUST=1.93.1
CONDA_TOOLCHAIN=$CACHE/cross-$CONDA_RUST

has_target() { [[ -d $(rustc --print sysroot)/lib/rustlib/$1/lib ]]; }

# need_targets TARGET...: puts a Rust that has them on the PATH.
need_targets() {
  local target libraries=("${CROSS_TARGETS[@]/#/rust-std-}")
  [[ $PATH != "$CONDA_TOOLCHAIN/bin:"* ]] || return 0
  need_rust
  for target; do
    if ! has_target "$target" && [[ ! -f $CONDA_TOOLCHAIN/.packages ]] && have rustup; then
      say "Installing Rust's $target target"
      rustup target add "$target" >&2 || say "rustup cannot add it; conda-forge has it too"
    fi
    has_target "$target" && continue
    conda_environment "$CONDA_TOOLCHAIN" "rust=$CONDA_RUST" "${libraries[@]/%/=$CONDA_RUST}"
    PATH=$CONDA_TOOLCHAIN/bin:$PATH
    return
  done
}

# cross_cargo SUBCOMMAND [ARGUMENT...], after `need_targets`.
#
# Cargo compiles build scripts and macros without the flags of .cargo/config.toml when it is given
# a target, and with them when it is not. With no flags at all, it compiles them once for both.
# The stand-in is older than two of Tauri's plugins ask for, though it compiles them.
cross_cargo() {
  CARGO_TARGET_DIR=$CROSS_DIR CARGO_ENCODED_RUSTFLAGS=${CARGO_ENCODED_RUSTFLAGS:-} \
    cargo "$1" --ignore-rust-version "${@:2}"
}

# cargo_for TARGET SUBCOMMAND [ARGUMENT...]
cargo_for() (
  need_targets "$1"
  cross_cargo "$2" --target "$1" "${@:3}"
)
