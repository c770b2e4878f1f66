#include <set>

#include "editor/cli/CommandLine.h"
#include "editor/cli/Commands.h"
#include "editor/cli/Studio.h"
#include "editor/io/Presets.h"
#include "editor/io/SaveFile.h"
#include "editor/io/Showcase.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr int kGallerySide = 256;
constexpr std::pair<const char*, const char*> kGalleryShelves[] = {
    {"toon", "Toon"}, {"snow", "Snow"}, {"classic", "Classic"}};

std::string galleryRow(const Material& material, const std::string& name, const std::string& picture) {
    std::vector<std::string> parameters;
    for (const Parameter& parameter : material.parameters) parameters.push_back('`' + parameter.name + '`');
    return "| ![" + material.name + "](" + picture + ") | **" + material.name + "** (`" + name + "`)<br>" +
           material.description + "<br><br>" + joined(parameters, ", ") + " |\n";
}

} // namespace

void runGallery(CommandLine& line) {
    line.addOutput("DIR", CommandLine::tr("Where to write gallery.md and images/gallery/."));
    line.parse();
    const std::filesystem::path folder = line.output();
    std::filesystem::create_directories(folder / "images/gallery");

    Studio studio;
    std::map<std::string, std::shared_ptr<const Mesh>> meshes;
    std::string page =
        "# Gallery\n\nEvery preset, with the parameters that it exposes. Open one from the Library panel, or name it "
        "to a command:\n`inkfrost render toon/cel -o cel.png`. `inkfrost gallery` writes this page.\n";
    for (const auto& [shelf, title] : kGalleryShelves) {
        page.append("\n## ").append(title).append("\n\n| Picture | Preset |\n| --- | --- |\n");
        const std::filesystem::directory_iterator entries(presetFolder() / shelf);
        for (const auto& file : std::set<std::filesystem::path>(begin(entries), end(entries))) {
            const Material material = loadMaterial(file);
            const std::string meshName = showcaseMesh(file), stem = toUtf8(file.stem());
            auto& mesh = meshes[meshName];
            if (!mesh) mesh = std::make_shared<const Mesh>(builtInMesh(meshName));
            const std::string picture = std::string("images/gallery/").append(shelf).append("-" + stem + ".png");
            const Scene scene = showcaseScene(material, meshName, mesh);
            saveFile(folder / picture, encodePng(studio.renderer().picture(scene, glm::ivec2(kGallerySide))));
            page += galleryRow(material, shelf + ('/' + stem), picture);
        }
    }
    saveFile(folder / "gallery.md", page);
}

} // namespace inkfrost
