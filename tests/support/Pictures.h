#pragma once

#include <inkfrost/Image.h>

#include <QTest>
#include <functional>

namespace inkfrost::testing {

Color middleOf(const Image& image);
int countOf(const Image& image, const std::function<bool(Color)>& matches);
int countOf(const Image& image, Color color);
/// The largest in any channel.
int difference(Color first, Color second);
/// How many pixels differ by more than `tolerance`.
int differingPixels(const Image& first, const Image& second, int tolerance = 1);
Image mirrored(Image image);

} // namespace inkfrost::testing

#define COMPARE_COLOR(actual, ...)                                                           \
    do {                                                                                     \
        const inkfrost::Color seen = (actual), wanted = __VA_ARGS__;                         \
        QVERIFY2(inkfrost::testing::difference(seen, wanted) <= 1,                           \
                 (inkfrost::toHex(seen) + " should be " + inkfrost::toHex(wanted)).c_str()); \
    } while (false)
