#pragma once

#include "renderer/mask/Mask.h"
#include "renderer/material/Edits.h"

// The masks that a material holds. An input names one by the path of its file, as it would any texture.
namespace inkfrost {

struct MaskInput {
    InputId input;
    /// Its parameter's name if it is exposed, and otherwise its node's label or id.
    std::string name;
    /// Empty until it is painted.
    std::string path;
    /// Null then, and if its file cannot be read.
    std::shared_ptr<const Mask> mask;
    bool isFaceMap = false;
};
/// Inputs that share a parameter count once.
std::vector<MaskInput> maskInputs(const Material& material);

/// Reads the masks that are named but not held, where it can, and lets go of those that are no longer named.
void settleMasks(Material& material);
/// Gives the input these pixels. If it named no file, it names one that does not exist until the material is saved.
void setMask(Material& material, const InputId& input, Mask mask);

} // namespace inkfrost
