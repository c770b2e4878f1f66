#!/usr/bin/env bash
# Installs Debian unstable's Godot 4 and Mesa into a folder, with two commands that run them without a chroot:
# FOLDER/godot4, and FOLDER/with-mesa PROGRAM. Run by ./dev godot, as root.
set -euo pipefail
folder=$1
root=$folder/root
libraries=$root/usr/lib/$(uname -m)-linux-gnu

if [[ ! -x $root/usr/bin/godot ]]; then
    debootstrap --variant=minbase sid "$root"
    chroot "$root" apt-get install -y --no-install-recommends godot mesa-vulkan-drivers libvulkan1 libgl1-mesa-dri libgl1 \
        libegl1 libxcursor1 libxinerama1 libxi6 libxrandr2 libxkbcommon0
fi

cat >"$folder/with-mesa" <<END
#!/bin/sh
export VK_DRIVER_FILES='$(echo "$root"/usr/share/vulkan/icd.d/lvp_icd*.json)' LIBGL_DRIVERS_PATH='$libraries/dri'
export __EGL_VENDOR_LIBRARY_DIRS='$root/usr/share/glvnd/egl_vendor.d'
# Two versions of Mesa resize each other's cache, and crash.
export MESA_SHADER_CACHE_DIR="\${XDG_CACHE_HOME:-\$HOME/.cache}/inkfrost-godot4"
exec '$(echo "$libraries"/ld-linux-*.so.*)' --library-path '$libraries:$libraries/pulseaudio' "\$@"
END
cat >"$folder/godot4" <<END
#!/bin/sh
exec '$folder/with-mesa' '$root/usr/bin/godot' "\$@"
END
chmod +x "$folder/with-mesa" "$folder/godot4"
