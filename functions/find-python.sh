#!/bin/sh
# Prints the path of a Python 3.13, the version that Lambda runs, or nothing if there is none.

# pyenv's shim fails unless the version is selected.
PYENV_VERSION=3.13 python3.13 -c 'import sys; print(sys.executable)' 2>/dev/null ||
    uv python find --offline --no-project 3.13 2>/dev/null ||
    true
