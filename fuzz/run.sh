#!/usr/bin/env bash
# Fuzzes one reader: fuzz/run.sh replay|meeting|link|backup|storage [seconds].
set -euo pipefail
cd "$(dirname "$0")"
reader=${1:?name a reader: replay, meeting, link, backup or storage}
limits=(-max_total_time="${2:-600}" -timeout=5 -rss_limit_mb=2048 -max_len=8192 -artifact_prefix=artifacts/)
mkdir -p "corpus/$reader" artifacts
node seed.mjs "$reader"

command -v cargo-fuzz >/dev/null || cargo install --locked cargo-fuzz
# The readers have no unsafe code, and without a sanitizer stable Rust is enough.
cargo fuzz run --fuzz-dir . --sanitizer none --debug-assertions "$reader" -- "${limits[@]}"
