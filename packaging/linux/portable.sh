#!/usr/bin/env bash
# Packs the editor of a build with its own Qt and other libraries, into BUILD/packages. Run by ./dev package.
set -euo pipefail
build=$1
name=inkfrost-$("$build/bin/inkfrost" --version | grep -oE '[0-9.]+$')-linux-$(uname -m)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/$name
# What the graphics driver shares with us must be the system's own, and every desktop has it.
systems='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s|z|expat|GL|GLX|EGL|GLdispatch|X11|X11-xcb|xcb|fontconfig|freetype))\.so'

# With the licence of the Debian package that it comes from.
carry() {
    install -D -m644 "$1" "$root/$2"
    local package
    package=$({ dpkg-query -S "*/$(basename "$(realpath "$1")")" || true; } | sed -n '1s/:.*//p')
    install -D -m644 "/usr/share/doc/$package/copyright" "$root/share/doc/inkfrost/carried/$package"
}

cmake --install "$build" --prefix "$root" --component editor --strip >/dev/null
plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
for plugin in "$plugins"/{platforms/libq{xcb,offscreen}.so,{xcbglintegrations,imageformats,iconengines,platforminputcontexts}/*.so}; do
    carry "$plugin" "lib/plugins/${plugin#"$plugins"/}"
done
carry "$(qmake6 -query QT_INSTALL_TRANSLATIONS)/qtbase_zh_CN.qm" share/translations/qtbase_zh_CN.qm
printf '[Paths]\nPrefix = ..\nPlugins = lib/plugins\nTranslations = share/translations\n' >"$root/bin/qt.conf"

# The libraries that these files name, and those that they name in turn, but not what the system's own bring.
waiting=("$root"/bin/inkfrost{,-import} "$root"/lib/plugins/*/*.so)
while ((${#waiting[@]})); do
    file=${waiting[0]}
    waiting=("${waiting[@]:1}")
    # Many desktops lack the first, and the second has all its functions.
    patchelf --replace-needed libOpenGL.so.0 libGL.so.1 "$file"
    for needed in $(patchelf --print-needed "$file"); do
        [[ $needed =~ $systems || -e $root/lib/$needed ]] && continue
        carry "$(ldd "$file" | awk -v name="$needed" '$1 == name {print $3}')" "lib/$needed"
        waiting+=("$root/lib/$needed")
    done
    patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to "$(dirname "$file")" "$root/lib")" "$file"
done
ln -s bin/inkfrost "$root/inkfrost"
mkdir -p "$build/packages"
tar -C "$work" --owner=0 --group=0 -czf "$build/packages/$name.tar.gz" "$name"
echo "$build/packages/$name.tar.gz"
