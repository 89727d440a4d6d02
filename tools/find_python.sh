#!/bin/sh
# Prints the first Python that can install Mallette. Its argument is a list of folders, as in PATH.
set -u
old='' lacking=''
IFS=:
for folder in $1; do
    for python in "$folder"/python3 "$folder"/python3.[0-9] "$folder"/python3.[0-9][0-9]; do
        # A version manager's shim may be there and not run.
        version=$("$python" -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null) ||
            continue
        if [ "${version#3.}" -lt 11 ]; then
            old=${old:-"$python is $version"}
        elif "$python" -c 'import ensurepip, venv' 2>/dev/null; then
            echo "$python"
            exit
        else
            lacking=${lacking:-"$python cannot make a virtual environment. On Debian or Ubuntu: sudo apt install python$version-venv"}
        fi
    done
done
echo "${lacking:-Mallette needs Python 3.11 or later, and ${old:-none was found}. Install one, or name it: make PYTHON=/path/to/python}" >&2
exit 1
