// Writes a folder of small valid files for each ramp fuzzer to start from.
#include <filesystem>
#include <fstream>
#include <vector>

#include "tests/renderer/ramp/AdobeFiles.h"

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a failed write should stop the build.
    using namespace inkfrost::testing;
    if (argc != 2) return 2;
    const std::vector<std::pair<std::string, std::string>> seeds{
        {"ggr", "GIMP Gradient\nName: a\n2\n0 .1 .5 1 0 0 1 0 0 1 1 0 0\n.5 .7 1 0 0 1 1 0 0 .9 0 5 0 1 3\n"},
        {"ggr", "GIMP Gradient\r\n1\r\n0 0.3 1 0.5 0.4 0.4 1 0.4 0.4 0.5 1 1 1\r\n"},
        {"gpl", "GIMP Palette\nName: a\nColumns: 2\nChannels: RGBA\n# b\n1 2 3 4\tc\n255 128 0 255\n"},
        {"hex", "\xef\xbb\xbf;paint.net\nff102030\n# a\n[\"#abc\", 0x123456] // b\r\n"},
        {"grd", sampleGrd()},
        {"grd", sampleOldGrd()},
        {"aco", sampleAco(1)},
        {"aco", sampleAco(2)},
        {"ase", sampleAse()},
        {"inkramp", R"({"format": "inkfrost-ramp", "version": 1, "name": "a", "ramp": {"blend_rows": true, "rows": [
            {"blend": "hsv_long", "x": [1], "stops": [{"position": 1, "color": "#fff"},
              {"position": 0.1, "color": "#11223344", "interpolation": "smooth", "midpoint": 0.3}]},
            {"paint": ["00000000*9", "ff8800 123456789abc"], "paint_filter": "nearest"}]}})"}};
    int number = 0;
    for (const auto& [format, bytes] : seeds) {
        const std::filesystem::path folder = std::filesystem::path(argv[1]) / format;
        std::filesystem::create_directories(folder);
        std::ofstream(folder / ("seed" + std::to_string(++number)), std::ios::binary) << bytes;
    }
    return 0;
}
