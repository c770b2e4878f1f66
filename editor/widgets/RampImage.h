#pragma once

#include <inkfrost/Ramp.h>

#include <QImage>

namespace inkfrost {

/// An opaque picture of a ramp as shaders see it, with its first row at the top. `size` is in device pixels.
QImage rampImage(const Ramp& ramp, QSize size);

} // namespace inkfrost
