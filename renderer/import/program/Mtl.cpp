#include "renderer/import/program/Mtl.h"

#include <glm/glm.hpp>
#include <span>

#include "renderer/import/Slots.h"
#include "renderer/import/program/Words.h"

namespace inkfrost {
namespace {

/// A material's statements: what follows each keyword, which is in lower case.
struct MtlEntry {
    std::map<std::string, std::string_view> lines;
    /// Blender writes linear light, and other programs sRGB.
    bool linear = false;
};
using MtlEntries = std::map<std::string_view, MtlEntry>;

void addMtlEntries(std::string_view text, MtlEntries& entries) {
    const bool linear = text.starts_with("# Blender");
    MtlEntry* entry = nullptr;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        const std::string keyword = lowerCase(takeWord(line));
        if (keyword == "newmtl")
            (entry = &entries[trimmed(line)])->linear = linear;
        else if (entry != nullptr)
            entry->lines[keyword] = trimmed(line);
    }
}

/// Takes up to three numbers off the text, in place of the first of `values`. Returns how many.
int takeMtlNumbers(std::string_view& text, glm::vec3& values) {
    int count = 0;
    for (std::string_view rest = text; count < 3; text = rest) {
        std::string word(takeWord(rest));
        std::ranges::replace(word, ',', '.');
        const auto number = parseNumber(word);
        if (!number) break;
        values[count++] = *number;
    }
    return count;
}

class MtlMaterial {
public:
    MtlMaterial(const MtlEntry& entry, Slots& slots) : entry_(entry), slots_(slots) {}

    FileMaterial read(const std::string& name) {
        constexpr float kUnstatedGrey = 0.6F;
        FileMaterial material{name, fileColor({numbers("kd").value_or(glm::vec3(kUnstatedGrey)), 1}, entry_.linear)};
        ImportedSlot& slot = material.textures;
        slot = {.base = texture("map_kd"), .emission = texture("map_ke"), .opacity = texture("map_d")};
        for (const char* keyword : {"norm", "map_kn", "map_bump", "bump"})
            if (!slot.normal) slot.normal = texture(keyword);
        if (slot.normal) material.surface.normalScale = bumpScale_;
        material.surface.emission =
            fileEmission(numbers("ke").value_or(glm::vec3(0)), entry_.linear, static_cast<bool>(slot.emission));
        // Programs disagree on which way Tr runs, so `d` is believed first.
        slots_.setOpacity(material, numbers("d").value_or(1.F - numbers("tr").value_or(glm::vec3(0))).x);
        return material;
    }

private:
    std::string_view line(const std::string& keyword) const {
        const auto found = entry_.lines.find(keyword);
        return found == entry_.lines.end() ? std::string_view() : found->second;
    }

    /// One number stands for all three.
    std::optional<glm::vec3> numbers(const std::string& keyword) const {
        std::string_view text = line(keyword);
        glm::vec3 values(0);
        const int count = takeMtlNumbers(text, values);
        return count == 0 ? std::nullopt : std::optional(count == 1 ? glm::vec3(values.x) : values);
    }

    ImportedTexture texture(const std::string& keyword) {
        constexpr std::array kWithNumbers{"-o", "-s", "-t", "-bm", "-mm", "-boost", "-texres"};
        constexpr std::array kWithWord{"-clamp", "-blendu", "-blendv", "-cc", "-imfchan", "-type", "-colorspace"};
        std::map<std::string, glm::vec3> options{{"-o", glm::vec3(0)}, {"-s", glm::vec3(1)}, {"-bm", glm::vec3(1)}};
        TextureSampler sampler;
        std::string_view file = line(keyword);
        for (std::string_view rest = file;; file = trimmed(rest)) {
            const std::string option = lowerCase(takeWord(rest));
            if (std::ranges::count(kWithNumbers, option) > 0)
                takeMtlNumbers(rest, options[option]);
            else if (std::ranges::count(kWithWord, option) == 0)
                break;
            else if (lowerCase(takeWord(rest)) == "on" && option == "-clamp")
                sampler.wrapU = sampler.wrapV = TextureSampler::Wrap::Clamp;
        }
        // MTL has one keyword for height maps, under which exporters also put normal maps. Blender puts no others.
        if (file.empty() || (keyword.ends_with("bump") && !entry_.linear && !namesNormalMap(file))) return {};
        bumpScale_ = options["-bm"].x;
        const glm::vec3 scale = options["-s"], offset = options["-o"];
        return {slots_.addImageFile(std::string(file)), {0, {scale.x, 0, 0, scale.y, offset.x, offset.y}, sampler}};
    }

    const MtlEntry& entry_;
    Slots& slots_;
    /// Of the texture that was read last.
    float bumpScale_ = 1;
};

/// No two parts share a vertex, so each can have its own UVs.
void applyUvPlans(Mesh& mesh, const Slots& slots) {
    std::vector<bool> done(mesh.uvs.size());
    for (std::uint32_t slot = 0; slot < mesh.parts.size() && !mesh.uvs.empty(); ++slot) {
        const UvPlan& plan = slots.uvPlan(slot);
        if (plan.transform == glm::mat3x2(1)) continue;
        if (plan.extraSets[0] >= 0) mesh.extraUvs.resize(mesh.uvs.size(), glm::vec4(0));
        const MeshPart& part = mesh.parts[slot];
        for (const std::uint32_t vertex : std::span(mesh.indices).subspan(part.firstIndex, part.indexCount)) {
            if (done[vertex]) continue;
            done[vertex] = true;
            if (plan.extraSets[0] >= 0) mesh.extraUvs[vertex] = {mesh.uvs[vertex], 0, 0};
            mesh.uvs[vertex] = plan.transform * glm::vec3(mesh.uvs[vertex], 1);
        }
    }
}

} // namespace

void addObjMaterials(ObjFaces faces, const Companions& companions, const std::string& likelyLibrary,
                     ImportedModel& model) {
    if (faces.mayBeCutOff) addNotice(model, "its last line has no line break, so the file may be cut off");
    if (faces.hasPointsOrLines) addNotice(model, kPointsAndLinesNotice);
    if (faces.hasCurves) addNotice(model, "its NURBS curves and surfaces are not drawn. Export them as polygons");
    MtlEntries entries;
    const auto read = [&](std::string_view name) {
        const std::string* text = name.empty() ? nullptr : companions(std::string(name));
        if (text != nullptr) addMtlEntries(*text, entries);
        return text != nullptr;
    };
    for (const std::string& library : faces.libraries) {
        if (read(library)) continue;
        // Spaces part several files, if they are not part of one's name.
        bool found = false;
        for (std::string_view rest = library; !rest.empty();) found |= read(takeWord(rest));
        if (!found && !read(likelyLibrary))
            addNotice(model, "its material file " + inQuotes(library) + " was not found");
    }

    Slots slots(model);
    model.mesh = std::move(faces.mesh);
    model.model.origin = faces.origin;
    for (MeshPart& part : model.mesh.parts) {
        const auto entry = entries.find(part.name);
        FileMaterial material =
            entry == entries.end() ? FileMaterial{part.name} : MtlMaterial(entry->second, slots).read(part.name);
        // A scan that has both holds the same colours twice.
        material.surface.vertexColorsTint = !model.mesh.colors.empty() && !material.textures.base;
        MeshPart slot = model.model.slots[slots.add(std::move(material))];
        slot.firstIndex = part.firstIndex;
        slot.indexCount = part.indexCount;
        part = std::move(slot);
    }
    applyUvPlans(model.mesh, slots);
}

} // namespace inkfrost
