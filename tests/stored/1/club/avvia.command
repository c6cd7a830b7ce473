#!/bin/sh
cd "$(dirname "$0")" || exit
if [ -x python ]; then set -- python -m lifitutor; else set -- lifitutor; fi
exec "$@" serve --lan --open --lang it --club .
