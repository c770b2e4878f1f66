#pragma once

#include "editor/io/ModelLoader.h"
#include "renderer/support/Json.h"
#include "tests/support/GlbBuilder.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {

/// On Windows, any spelling that opens the file.
bool isSameName(const std::filesystem::path& found, const std::filesystem::path& stored);

/// A scratch folder that also stands in for the user's cache and data folders.
class ModelFolder : public ScratchFolder {
public:
    ModelFolder();
    /// Writes a model, and reads it.
    LoadedModel open(std::string_view name, std::string_view bytes) const;
};

LoadedModel openModelFile(const std::filesystem::path& file);
/// Whether its bounds are these, to a tenth of a millimetre.
bool spans(const Mesh& mesh, glm::vec3 min, glm::vec3 max);
/// All its notices, a line each.
QString noticesOf(const LoadedModel& model);
/// A file of Debian's assimp-testmodels.
std::filesystem::path assimpModel(std::string_view relative);

/// A triangle that reaches (100, 50, 200), in a file of these axes and units.
std::string fbxTriangle(int upAxis, int frontAxis, int frontSign, const std::string& centimetres);

} // namespace inkfrost::testing
