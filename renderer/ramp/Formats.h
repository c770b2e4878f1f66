#pragma once

#include "renderer/ramp/RampFiles.h"

// One reader for each format, and a writer for those that we write. Their Errors give the cause but not the file.
namespace inkfrost {

RampFile parseImageStrip(std::string_view bytes);
std::string encodePngStrip(const Ramp& ramp, const RampWriting& options);

RampFile parseHexList(std::string_view text);
std::string encodeHexList(const std::vector<Color>& colors);

RampFile parseGimpPalette(std::string_view text);
std::string encodeGimpPalette(std::string_view name, const std::vector<Color>& colors);

RampFile parseGimpGradient(std::string_view text);
std::string encodeGimpGradient(std::string_view name, const RampRow& row);

RampFile parsePhotoshopGradients(std::string_view bytes);
RampFile parsePhotoshopSwatches(std::string_view bytes);
RampFile parseSwatchExchange(std::string_view bytes);

RampFile parseInkramp(std::string_view text);
std::string encodeInkramp(const NamedRamp& ramp);

} // namespace inkfrost
