#!/bin/sh
# Double-click to set Fireside up and play. This finds a Python, and run.py does the rest.

# Says why, and keeps the window open until that has been read.
stop() {
  printf '%s\n' "" "$@" "Press Return to close."
  read -r _
  exit 1
}

# An old Python often comes first on the path, so try them all.
find_python() (
  IFS=:
  for folder in $PATH; do
    # Without Apple's developer tools, its python3 only opens an offer to install them.
    if [ -x "$folder/xcode-select" ] && ! "$folder/xcode-select" -p >/dev/null 2>&1; then
      continue
    fi
    for python in "$folder/python3" "$folder"/python3.[1-9][0-9]; do
      if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1; then
        printf '%s' "$python"
        return
      fi
    done
  done
  return 1
)

run=$(dirname "$0")/run.py
[ -f "$run" ] || stop \
  "This file needs the rest of Fireside's folder beside it." \
  "If it is in a zip, double-click the zip, and open it in the new folder."

python=$(find_python) || stop \
  "Fireside needs Python 3.11 or later. This computer has no Python, or only an older one." \
  "Install it, for free, from https://www.python.org/downloads/ and then open this file again."

"$python" "$run" "$@"
status=$?
# 130 is Ctrl-C.
case $status in
  0 | 130) exit $status ;;
  *) stop "Fireside has stopped. The lines above say why." ;;
esac
