#pragma once

#include <inkfrost/Ramp.h>

#include <QString>

namespace inkfrost::testing {

Color rgb(const char* hex);
/// The colour there, in hex.
QString hexAt(const RampRow& row, float u);
/// Like "0:#000000/constant 0.5:#ffffff/linear".
QString stopsText(const std::vector<RampStop>& stops);
/// The largest difference in any channel, in 255ths; of two rows, at 1,000 places between them.
float gapOf(glm::vec4 a, glm::vec4 b);
float gapOf(const RampRow& a, const RampRow& b);
/// Up to six stops of every kind, some of them coincident, at multiples of 1/20.
RampRow randomRow(unsigned seed);

} // namespace inkfrost::testing
