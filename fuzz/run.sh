#!/usr/bin/env bash
# Fuzzes one reader: fuzz/run.sh replay|meeting|link|backup [seconds]. Run `cargo xtask build` first.
set -euo pipefail
cd "$(dirname "$0")"
reader=${1:?name a reader: replay, meeting, link or backup}
limits=(-max_total_time="${2:-600}" -timeout=5 -rss_limit_mb=2048 -max_len=8192 -artifact_prefix=artifacts/)
mkdir -p "corpus/$reader" artifacts
node seed.mjs "$reader"

if [ -f "targets/$reader.rs" ]; then
  command -v cargo-fuzz >/dev/null || cargo install cargo-fuzz
  # The crate has no unsafe code, and without a sanitizer stable Rust is enough.
  cargo fuzz run --fuzz-dir . --sanitizer none --debug-assertions "$reader" -- "${limits[@]}"
else
  # Jazzer.js needs glibc 2.38 or later on Linux.
  [ -d node_modules ] || npm ci
  ../node_modules/.bin/esbuild targets/readers.mjs --bundle --platform=node --log-level=error --outfile="target/$reader.cjs"
  node_modules/.bin/jazzer "target/$reader.cjs" "corpus/$reader" --fuzz_function "$reader" -- "${limits[@]}"
fi
