#pragma once

#include <inkfrost/Image.h>

#include "renderer/gl/GlObject.h"

// A driver may hold up every context of the program for as long as one call takes, so these work on a large picture in
// strips. All act on the texture that is bound.
namespace inkfrost {

/// Immutable storage needs no lock, since nothing can change it later. OpenGL has it from 4.2.
void allocateLevels(int width, int height, bool mipmapped, bool immutable);
void uploadLevel(GLint level, const Image& image);
/// Makes all the other levels from the first, which is of this size.
void makeMipmaps(int width, int height);

} // namespace inkfrost
