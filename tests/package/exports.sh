#!/usr/bin/env bash
# exports.sh NM static LIBRARY...: every name that a program could clash with starts orr_.
# exports.sh NM shared SHARED LIBRARY...: SHARED exports the public names of the others, and no more.
set -euo pipefail
export LC_ALL=C
nm=$1 kind=$2
shift 2

# The address sanitizer adds a name of its own for each variable.
names() {
    "$nm" --extern-only --defined-only "$@" | awk 'NF == 3 && $3 !~ /^__odr_asan/ {print $3}' | sort -u
}

if [[ $kind == static ]]; then
    found=$(names "$@")
    grep -qx orr_run <<<"$found"
    if grep -v '^orr_' <<<"$found"; then exit 1; fi
else
    found=$(names --dynamic "$1")
    grep -qx orr_run <<<"$found"
    diff <(names "${@:2}" | grep '^orr_[^_]') - <<<"$found"
fi
