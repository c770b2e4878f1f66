#include "editor/io/MaskFiles.h"

#include <QDir>
#include <QRegularExpression>
#include <set>
#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "renderer/mask/Mask.h"
#include "renderer/material/Masks.h"
#include "renderer/material/Variants.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

bool isOwnPaint(const Material& material, const MaskInput& input) {
    const Node& node = *material.node(input.input.node);
    if (!input.mask || !node.inputs.contains(input.input.port)) return false;
    const Parameter* parameter = parameterOf(material, node, input.input.port);
    if (isVariant(material) && !(parameter && material.inheritance.values.contains(parameter->name))) return false;
    // A picture that was chosen, and never painted on, is like any texture.
    return input.mask->layout || input.isFaceMap || !QFile::exists(toQString(input.path));
}

} // namespace

void saveMasksBeside(Material& material, const std::filesystem::path& file) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}_]+)");
    std::set<std::string> paths, names;
    std::vector<std::filesystem::path> written;
    // Two masks may have swapped names, so each goes by way of a path that none has.
    const auto passing = [](std::filesystem::path path) { return path += "/moving"; };
    for (const MaskInput& input : maskInputs(material)) {
        if (!isOwnPaint(material, input) || !paths.insert(input.path).second) continue;
        const std::string name = uniqueName(toQString(input.name).toLower().left(60).replace(unsafe, "-").toStdString(),
                                            [&](const std::string& tried) { return names.contains(tried); });
        names.insert(name);
        QDir().mkpath(pathText(folderOf(file)));
        written.push_back(folderOf(file) / fromUtf8(toUtf8(file.stem()) + '.' + name + ".png"));
        saveFile(written.back(), encodeMask(*input.mask));
        relinkTexture(material, fromUtf8(input.path), passing(written.back()));
    }
    for (const std::filesystem::path& path : written) relinkTexture(material, passing(path), path);
    if (isVariant(material)) captureOverrides(material);
}

} // namespace inkfrost
