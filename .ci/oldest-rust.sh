# shellcheck shell=bash
# Puts first on the PATH the oldest Rust that Cargo.toml names, with what it needs to build for other systems.
version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
toolchain=$BUNKAI_CI_TOOLS/rust-$version
[[ -d $toolchain/lib/rustlib/src ]] ||
  micromamba create -q -y -p "$toolchain" -c conda-forge "rust=$version" "rust-src=$version" rust-std-aarch64-apple-darwin
export PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=target/other-systems
