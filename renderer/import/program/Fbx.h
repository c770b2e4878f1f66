#pragma once

#include <inkfrost/Mesh.h>

#include <map>

namespace inkfrost {

/// What an FBX says that assimp does not pass on.
struct FbxFacts {
    struct Morph {
        std::string name;
        float weight = 0;
    };
    struct Node {
        /// Its own setting, or a parent's; or it is a coarser level of a LOD group.
        bool hidden = false;
        /// One for each of its mesh's shapes.
        std::vector<Morph> morphs;
    };

    bool byBlender = false;
    /// Parents first, and children in the file's order, which is also assimp's.
    std::vector<Node> nodes;
    /// Of textures, by the path that assimp gives.
    std::map<std::string, TextureSampler> samplers;
    /// A skinning mode other than linear, if one is used.
    std::string skinningMode;
};

/// Reads as much as makes sense of a binary or text FBX. Throws Error if its version is too old for assimp.
FbxFacts readFbxFacts(std::string_view bytes);

} // namespace inkfrost
