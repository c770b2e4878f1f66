#!/usr/bin/env bash
# Builds the library for Windows into FOLDER/prefix, with what it needs from Debian's source packages. Run by ./dev wine.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
folder=$1
prefix=$folder/prefix
mkdir -p "$prefix"/{include,share,lib/pkgconfig} "$folder"/sources/lists/partial
cd "$folder/sources"
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:$prefix/share/pkgconfig

cross() {
    cmake -S "$1" -B "$2" -G Ninja --toolchain "$here/mingw.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG' -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
        -DPKG_CONFIG_ARGN=--static --no-warn-unused-cli -Wno-dev --log-level=WARNING "${@:3}"
    cmake --build "$2"
}

library() {
    cross "$1-source" "$folder/$1" "${@:2}"
    cmake --install "$folder/$1"
}

# For those whose own CMake files make only a DLL, or do not exist.
archive() {
    local objects=$folder/$1
    mkdir -p "$objects"
    (cd "$objects" && x86_64-w64-mingw32-gcc-posix -O1 -w -I"$prefix/include" -c "${@:3}" &&
        x86_64-w64-mingw32-ar rcs "$prefix/lib/lib$1.a" ./*.o)
    printf 'Name: %s\nDescription:\nVersion: 1\nCflags: -I%s\nLibs: -L%s -l%s\n' \
        "$1" "$prefix/include $2" "$prefix/lib" "$1 -lz" >"$prefix/lib/pkgconfig/$1.pc"
}

if [[ ! -e $folder/libraries-built ]]; then
    # A list of its own leaves the system's alone.
    echo "deb-src http://deb.debian.org/debian $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release) main" >sources.list
    apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$PWD/lists")
    "${apt[@]}" update
    "${apt[@]}" source --tar-only zlib libepoxy libspng libwebp tiff imath openexr meshoptimizer
    for packed in ./*.orig.tar.{gz,bz2,xz}; do [[ ! -e $packed ]] || tar -xf "$packed" --one-top-level="${packed%%_*}-source" --strip-components=1; done

    cp -r /usr/include/{glm,nlohmann,stb,KHR} zlib-source/{zlib.h,zconf.h,contrib/minizip/{unzip,ioapi}.h} libspng-source/spng/spng.h "$prefix/include"
    mkdir -p "$prefix"/share/cmake/glm
    printf 'add_library(glm::glm INTERFACE IMPORTED)\ntarget_include_directories(glm::glm INTERFACE %s)\n' "$prefix/include" \
        >"$prefix/share/cmake/glm/glmConfig.cmake"
    cp -r /usr/share/cmake/nlohmann_json "$prefix/share/cmake"
    archive z '' "$PWD"/zlib-source/*.c
    cp "$prefix"/lib/pkgconfig/{z,zlib}.pc
    archive minizip '' "$PWD"/zlib-source/contrib/minizip/{unzip,ioapi}.c
    archive spng -DSPNG_STATIC -DSPNG_STATIC "$PWD"/libspng-source/spng/spng.c
    (cd libepoxy-source/ && mkdir -p include/epoxy && for api in gl wgl; do
        python3 src/gen_dispatch.py --header --source --includedir include/epoxy --srcdir src "registry/$api.xml"
    done && touch src/config.h && cp -r include/epoxy "$prefix/include")
    archive epoxy -DEPOXY_PUBLIC=extern -DEPOXY_PUBLIC=extern "$PWD"/libepoxy-source/src/{dispatch_{common,wgl},{gl,wgl}_generated_dispatch}.c
    library libwebp -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF -DWEBP_ENABLE_SIMD=OFF
    library tiff -Dtiff-{tools,tests,contrib,docs}=OFF -D{webp,cxx}=OFF
    library imath -DIMATH_INSTALL_PKG_CONFIG=ON
    library openexr -DOPENEXR_{BUILD_TOOLS,INSTALL_EXAMPLES}=OFF -DOPENEXR_INSTALL_PKG_CONFIG=ON
    library meshoptimizer
    touch "$folder/libraries-built"
fi

cross "$here/../.." "$folder/inkfrost" -DINKFROST_EDITOR=OFF -DCMAKE_UNITY_BUILD=ON
cmake --install "$folder/inkfrost"
cross "$here/../../tests/windows" "$folder/test"
