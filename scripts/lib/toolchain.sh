# shellcheck shell=bash
# Cargo for a target other than this machine's. Source this, then:
#
#   cargo_for wasm32-unknown-unknown build --locked --release -p merels-web
#   ls "$CROSS_DIR/wasm32-unknown-unknown/release"

# shellcheck source=scripts/lib/install.sh
source "$(dirname "${BASH_SOURCE[0]}")/install.sh"

CROSS_DIR=$TARGET_DIR/cross
CROSS_RUST=1.93.1
CROSS_TOOLCHAIN=$CACHE/cross-$CROSS_RUST

has_target() { [[ -d $(rustc --print sysroot)/lib/rustlib/$1/lib ]]; }

# For machines on which rustup cannot add a target.
need_cross_toolchain() {
  conda_environment "$CROSS_TOOLCHAIN" "rust=$CROSS_RUST" \
    rust-std-{aarch64-linux-android,aarch64-apple-ios,x86_64-pc-windows-msvc,wasm32-unknown-unknown}="$CROSS_RUST"
}

# cargo_for TARGET SUBCOMMAND [ARGUMENT...]
cargo_for() {
  local target=$1 subcommand=$2
  shift 2
  need_rust
  if ! has_target "$target" && [[ ! -f $CROSS_TOOLCHAIN/.packages ]] && have rustup; then
    say "Installing Rust's $target target"
    rustup target add "$target" >&2 || say "rustup cannot add it; conda-forge has it too"
  fi
  if has_target "$target"; then
    CARGO_TARGET_DIR=$CROSS_DIR cargo "$subcommand" --target "$target" "$@"
  else
    need_cross_toolchain
    # Two of Tauri's plugins declare a later Rust than they use.
    PATH=$CROSS_TOOLCHAIN/bin:$PATH CARGO_TARGET_DIR=$CROSS_DIR \
      cargo "$subcommand" --target "$target" --ignore-rust-version "$@"
  fi
}
