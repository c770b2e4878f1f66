#!/usr/bin/env bash
# Builds the last commit in a fresh clone, deletes the clone, and tries what is left: an install in a scratch
# prefix, and the Debian packages, which it installs on this system and removes again. Run by ./dev package --verify.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
packages=(inkfrost libinkfrost-dev)
as_root=()
((EUID == 0)) || as_root=(sudo)

apt_get() { "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -y -qq "$@"; }

try_prefix() {
    echo "== Trying $1"
    for test in InstalledEditorTest InstalledLibraryTest; do
        INKFROST_INSTALLED_PREFIX=$1 xvfb-run -a -s '-screen 0 1920x1200x24' "$root/build/bin/$test"
    done
}

for package in "${packages[@]}"; do
    if dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null | grep -qx installed; then
        echo "verify: $package is installed, and this would remove it. Remove it first." >&2
        exit 1
    fi
done
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# apt reads packages as a user of its own.
chmod a+rx "$scratch"

git clone --quiet "$root" "$scratch/clone"
"$scratch/clone/dev" package
cmake --install "$scratch/clone/build-release" --prefix "$scratch/雪 prefix" >/dev/null
mv "$scratch"/clone/build-release/packages/*.deb "$scratch"
rm -rf "$scratch/clone"
try_prefix "$scratch/雪 prefix"

# A maintainer's address is for the publisher to give.
lintian --fail-on error,warning --suppress-tags malformed-contact,syntax-error-in-debian-changelog "$scratch"/*.deb
trap 'apt_get purge "${packages[@]}"; rm -rf "$scratch"' EXIT
apt_get install --no-install-recommends "$scratch"/*.deb
try_prefix /usr

apt_get purge "${packages[@]}"
trap 'rm -rf "$scratch"' EXIT
if compgen -G '/usr/bin/inkfrost*' || compgen -G '/usr/*/inkfrost'; then
    echo "verify: removing the packages left those behind" >&2
    exit 1
fi
echo "verify: passed"
