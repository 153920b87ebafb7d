# shellcheck shell=bash
# Puts a `mvn` on the PATH that works offline, from Debian's packages.
PATH=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/bin:$PATH
