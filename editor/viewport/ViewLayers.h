#pragma once

namespace inkfrost {

class Viewport;

/// Gives a bare viewport its overlay, dials, banners, probing and input. They are its children, and end with it.
void addViewLayers(Viewport& viewport);

} // namespace inkfrost
