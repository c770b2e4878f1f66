#include "tests/renderer/ramp/AdobeFiles.h"

#include <bit>
#include <cstdint>
#include <vector>

namespace inkfrost::testing {
namespace {

std::string bigEndian(std::uint64_t number, int size) {
    std::string bytes;
    while (size-- > 0) bytes += static_cast<char>(number >> 8 * size);
    return bytes;
}

std::string shorts(const std::vector<int>& numbers) {
    std::string bytes;
    for (const int number : numbers) bytes += bigEndian(number, 2);
    return bytes;
}

std::string wideText(const std::u16string& text, int lengthSize) {
    return bigEndian(text.size() + 1, lengthSize) + shorts({text.begin(), text.end()}) + shorts({0});
}

std::string counted(const std::vector<std::string>& items) {
    std::string bytes = bigEndian(items.size(), 4);
    for (const std::string& item : items) bytes += item;
    return bytes;
}

std::string grdKey(const char* name) {
    return bigEndian(0, 4) + name;
}

std::string grdObject(const char* type, const std::vector<std::string>& members) {
    return "Objc" + wideText(u"", 4) + grdKey(type) + counted(members);
}

std::string grdReal(const char* name, double number, const char* type = "doub") {
    return grdKey(name) + type + bigEndian(std::bit_cast<std::uint64_t>(number), 8);
}

std::string grdStop(const std::string& what, int location, int midpoint) {
    return grdObject("Clrt", {what, grdKey("Lctn") + "long" + bigEndian(location, 4),
                              grdKey("Mdpn") + "long" + bigEndian(midpoint, 4)});
}

std::string grdEntry(const std::u16string& name, std::vector<std::string> members) {
    members.push_back(grdKey("Nm  ") + "TEXT" + wideText(name, 4));
    return grdObject("Grdn", {grdKey("Grad") + grdObject("Grdn", members)});
}

std::string aseBlock(int kind, const std::string& body) {
    return shorts({kind}) + bigEndian(body.size(), 4) + body;
}

std::string aseColor(const char* model, const std::vector<float>& numbers) {
    std::string body = wideText(u"c", 2) + model;
    for (const float number : numbers) body += bigEndian(std::bit_cast<std::uint32_t>(number), 4);
    return aseBlock(1, body + shorts({2}));
}

} // namespace

std::string sampleGrd() {
    const std::string red = grdObject("RGBC", {grdReal("Rd  ", 255), grdReal("Grn ", 0), grdReal("Bl  ", 0)});
    const std::string blue =
        grdObject("HSBC", {grdReal("H   ", 240, "UntF#Ang"), grdReal("Strt", 100), grdReal("Brgh", 100)});
    const std::string background = grdKey("Type") + "enum" + grdKey("Clry") + grdKey("BckC");
    const auto list = [](const char* name, const std::vector<std::string>& items) {
        return grdKey(name) + "VlLs" + counted(items);
    };
    const std::string dusk =
        grdEntry(u"$$$/Presets/Dusk=Dusk",
                 {list("Clrs", {grdStop(grdKey("Clr ") + red, 0, 50), grdStop(grdKey("Clr ") + blue, 4096, 25)})});
    const std::string noise = grdEntry(u"Static", {grdKey("RndS") + "long" + bigEndian(7, 4)});
    const std::string veil = grdEntry(u"Veil", {list("Clrs", {grdStop(background, 0, 50)}),
                                                list("Trns", {grdStop(grdReal("Opct", 0, "UntF#Prc"), 0, 50),
                                                              grdStop(grdReal("Opct", 100, "UntF#Prc"), 2048, 50)})});
    return "8BGR" + shorts({5, 0, 16}) + grdObject("null", {list("GrdL", {dusk, noise, veil})}).substr(4);
}

std::string sampleOldGrd() {
    return "8BGR" + shorts({3, 1}) + "\3Old" + shorts({2, 0, 0, 0, 50, 0, 0, 65535, 0, 0, 0}) +
           shorts({0, 2048, 0, 50, 0, 9, 9, 9, 0, 1}) + shorts({1, 0, 0, 0, 50, 255, 0, 0, 0});
}

std::string sampleAco(int version) {
    std::string bytes = shorts({version, 6});
    for (const std::vector<int>& color : {std::vector{0, 65535, 32896, 0, 0},
                                          {1, 21845, 65535, 65535, 0},
                                          {2, 0, 65535, 65535, 65535},
                                          {7, 5000, 0, 0, 0},
                                          {8, 2500, 0, 0, 0},
                                          {3, 1, 2, 3, 4}})
        bytes += shorts(color) + (version == 2 ? wideText(u"name", 4) : "");
    return bytes;
}

std::string sampleAse() {
    return "ASEF" + shorts({1, 0}) +
           counted({aseBlock(0xc001, wideText(u"Warm 雪", 2)), aseColor("RGB ", {1, 128 / 255.F, 0}),
                    aseColor("CMYK", {0, 0, 1, 0}), aseBlock(0xc002, ""), aseColor("LAB ", {0.5429F, 80.81F, 69.89F}),
                    aseColor("Gray", {0.2F})});
}

} // namespace inkfrost::testing
