#!/usr/bin/env bash
# Builds Qt and all else that Inkfrost links for Windows, from Debian's source packages, into FOLDER/prefix. A second run
# goes on where the first stopped. Run by ./dev wine.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
folder=$1
prefix=$folder/prefix
gcc=x86_64-w64-mingw32-gcc-posix
mkdir -p "$prefix"/{bin,include,lib/pkgconfig,share/{carried,cmake/{glm,TinyGLTF}}} "$folder"/sources/lists/partial
cd "$folder/sources"
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:$prefix/share/pkgconfig

# A list of its own leaves the system's alone.
sources() {
    printf 'deb-src http://deb.debian.org/debian %s main\n' bookworm trixie >sources.list
    apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$PWD/lists" "$@"
}

# Unpacks PACKAGE or PACKAGE/SUITE with Debian's patches, and runs the command in it, unless that has been done.
step() {
    name=${1%/*}
    [[ ! -e $name.built ]] || return 0
    if [[ ! -d $name ]]; then
        [[ $1 == */* ]] || set -- "$1/bookworm" "${@:2}"
        sources source --download-only "$1"
        dpkg-source -x --no-check --no-copy "$name"_*.dsc "$name"
        cp "$name/debian/copyright" "$prefix/share/carried/$name"
    fi
    (cd "$name" && "${@:2}")
    touch "$name.built"
}

with_cmake() {
    cmake -S . -B "$folder/$name" -G Ninja --toolchain "$here/mingw.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG' -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
        --no-warn-unused-cli -Wno-dev --log-level=WARNING "$@" &&
        cmake --build "$folder/$name" -j "$(nproc)" && cmake --install "$folder/$name" >/dev/null
}

# Qt is under the LGPL, so it stays in DLLs that a user can replace.
qt() { with_cmake -DBUILD_SHARED_LIBS=ON -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON "$@"; }

# Debian leaves out the headers of Wacom's tablet interface, which Wine has its own of.
qtbase() {
    mkdir -p src/3rdparty/wintab
    for header in wintab.h pktdef.h; do
        sed -E '1i #define API WINAPI
            s/^DECL_WINELIB_TYPE_AW\((.*)\)/typedef \1W \1;/' /usr/include/wine/wine/windows/$header >src/3rdparty/wintab/$header
    done
    qt -DINPUT_opengl=desktop \
        -DFEATURE_{network,sql,xml,printsupport,dbus,vulkan,freetype,pdf,textodfwriter,direct2d1_1,style_windowsvista}=OFF \
        -DFEATURE_{mdiarea,wizard,calendarwidget,lcdnumber,dial,columnview}=OFF
}

# Debian 13's Qt Svg builds against Debian 12's Qt, given the build files that one expects.
svg() {
    grep '^set(QT_REPO_MODULE_VERSION' ../qt6-base/.cmake.conf >.cmake.conf
    sed -i /qt_internal_project_setup/d CMakeLists.txt
    sed -i 's/qt_internal_add_module(Svg$/& GENERATE_CPP_EXPORTS/' src/svg/CMakeLists.txt
    printf '%%modules = (QtSvg => "%s/src/svg");\n' "$PWD" >sync.profile
    echo 'add_subdirectory(svg)' >src/CMakeLists.txt
    qt
}

# For those whose own build makes only a DLL, or cannot cross-compile. Takes: NAME 'HEADER...' 'DEFINITION...' SOURCE...
archive() {
    local headers definitions
    read -ra headers <<<"$2"
    read -ra definitions <<<"$3"
    cp -r "${headers[@]}" "$prefix/include" &&
        "$gcc" -O2 -w -I"$prefix/include" "${definitions[@]}" -c "${@:4}" &&
        x86_64-w64-mingw32-ar rcs "$prefix/lib/lib$1.a" ./*.o && rm ./*.o &&
        printf 'Name: %s\nDescription:\nVersion: 1\nCflags: -I%s %s\nLibs: -L%s -l%s -lz\n' \
            "$1" "$prefix/include" "$3" "$prefix/lib" "$1" >"$prefix/lib/pkgconfig/$1.pc"
}

zlib() {
    archive z 'zlib.h zconf.h' '' ./*.c && cp "$prefix"/lib/pkgconfig/{z,zlib}.pc &&
        archive minizip 'contrib/minizip/unzip.h contrib/minizip/zip.h contrib/minizip/ioapi.h' '' contrib/minizip/{unzip,zip,ioapi}.c
}

epoxy() {
    for api in gl wgl; do
        python3 src/gen_dispatch.py --header --source --includedir include/epoxy --srcdir src "registry/$api.xml" || return
    done
    touch src/config.h
    archive epoxy include/epoxy -DEPOXY_PUBLIC=extern src/{dispatch_{common,wgl},{gl,wgl}_generated_dispatch}.c
}

gif() { archive gif gif_lib.h '' {dgif_lib,egif_lib,gifalloc,gif_err,gif_hash,quantize,openbsd-reallocarray}.c; }

utf8proc() { archive utf8proc utf8proc.h -DUTF8PROC_STATIC utf8proc.c && cp "$prefix"/lib/pkgconfig/{,lib}utf8proc.pc; }

# Writes the CMake package NAME, whose target NAME::NAME brings one library or one folder of headers.
cmake_package() {
    printf 'if(NOT TARGET %s)\n  add_library(%s INTERFACE IMPORTED)\n  %s(%s INTERFACE %s)\nendif()\n' \
        "$1::$1"{,} "$2" "$1::$1" "$3" >"$prefix/share/cmake/$1/$1Config.cmake"
}

# Its copy of stb is kept to itself, since the renderer has one too.
tinygltf() {
    archive tinygltf tiny_gltf.h '-DSTB_IMAGE_STATIC -DSTB_IMAGE_WRITE_STATIC' -I"$prefix/include/stb" tiny_gltf.cc &&
        cmake_package TinyGLTF target_link_libraries "$prefix/lib/libtinygltf.a"
}

[[ -e zlib.built ]] || sources update

# Libraries that are only headers are the same on every system, and the compiler has its own runtime.
cp -rLp /usr/include/{glm,nlohmann,stb,KHR,utf8,utf8.h} "$prefix/include"
cp -rp /usr/share/cmake/nlohmann_json "$prefix/share/cmake"
cmake_package glm target_include_directories "$prefix/include"
for runtime in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
    x86_64-w64-mingw32-strip -o "$prefix/bin/$runtime.dll" "$("$gcc" -print-file-name=$runtime.dll)"
done
for package in libepoxy-dev libglm-dev nlohmann-json3-dev libstb-dev libutfcpp-dev gcc-mingw-w64-base mingw-w64-common; do
    cp "/usr/share/doc/$package/copyright" "$prefix/share/carried/$package"
done

step zlib zlib
step libspng archive spng spng/spng.h -DSPNG_STATIC spng/spng.c
step giflib gif
step utf8proc utf8proc
step tinygltf tinygltf
[[ -d libepoxy ]] || { sources source --tar-only libepoxy/bookworm && tar -xf libepoxy_*.orig.tar.gz --one-top-level=libepoxy --strip-components=1; }
step libepoxy epoxy
step qt6-base qtbase
step qt6-svg/trixie svg
step qt6-shadertools qt
step libwebp with_cmake -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF -DWEBP_ENABLE_SIMD=OFF
step tiff with_cmake -Dtiff-{tools,tests,contrib,docs}=OFF -D{webp,cxx}=OFF
step imath with_cmake -DIMATH_INSTALL_PKG_CONFIG=ON
step openexr with_cmake -DOPENEXR_{BUILD_TOOLS,INSTALL_EXAMPLES}=OFF -DOPENEXR_INSTALL_PKG_CONFIG=ON
step meshoptimizer with_cmake
step draco with_cmake
step assimp with_cmake -DASSIMP_{BUILD_{TESTS,ASSIMP_TOOLS,ZLIB,ALL_IMPORTERS_BY_DEFAULT},WARNINGS_AS_ERRORS}=OFF -DASSIMP_NO_EXPORT=ON \
    -DASSIMP_BUILD_{COLLADA,FBX,GLTF,PLY,STL,3DS,3MF,MMD,LWO,X,OFF,MS3D}_IMPORTER=ON
