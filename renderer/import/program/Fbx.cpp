#include "renderer/import/program/Fbx.h"

#include <algorithm>
#include <array>
#include <bit>
#include <set>

#include "renderer/import/Bytes.h"
#include "renderer/import/program/Words.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr std::string_view kBinaryFbxMark = "Kaydara FBX Binary";
constexpr int kDeepestFbxRecord = 8;

/// Arrays, which are nearly all of a file, are passed over.
struct FbxRecord {
    std::string_view name;
    /// As a text file would spell them.
    std::vector<std::string> values;
    std::vector<FbxRecord> children;

    const FbxRecord& child(std::string_view wanted) const {
        static const FbxRecord kNone;
        const auto found = std::ranges::find(children, wanted, &FbxRecord::name);
        return found == children.end() ? kNone : *found;
    }
    std::string value(std::size_t index) const { return index < values.size() ? values[index] : ""; }
    float property(std::string_view wanted, float otherwise) const {
        for (const FbxRecord& entry : child("Properties70").children)
            if (entry.value(0) == wanted) return parseNumber(entry.value(4)).value_or(otherwise);
        return otherwise;
    }
    /// An object's name, without its class.
    std::string objectName() const {
        const std::string full = value(1);
        const std::size_t colons = full.find("::");
        if (full.find('\0') != std::string::npos || colons == std::string::npos) return full.substr(0, full.find('\0'));
        return full.substr(colons + 2);
    }
};

std::string_view takeBytes(std::string_view& bytes, std::uint64_t count) {
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(taken.size());
    return taken;
}

std::uint64_t takeNumber(std::string_view& bytes, std::size_t size) {
    return littleEndian(takeBytes(bytes, size), size);
}

std::vector<std::string> binaryFbxValues(std::string_view bytes) {
    std::vector<std::string> values;
    while (!bytes.empty()) {
        const char type = takeBytes(bytes, 1)[0];
        if (type == 'S')
            values.emplace_back(takeBytes(bytes, takeNumber(bytes, 4)));
        else if (type == 'D')
            values.push_back(numberText(static_cast<float>(std::bit_cast<double>(takeNumber(bytes, 8)))));
        else if (type == 'C' || type == 'I' || type == 'L')
            values.push_back(std::to_string(takeNumber(bytes, type == 'C' ? 1 : type == 'I' ? 4 : 8)));
        else
            break;
    }
    return values;
}

/// `file` is cut short at the parent's end. Offsets are `wordSize` bytes wide.
std::vector<FbxRecord> binaryFbxRecords(std::string_view file, std::size_t at, std::size_t wordSize, int depth) {
    std::vector<FbxRecord> records;
    while (at < file.size() && depth < kDeepestFbxRecord) {
        std::string_view rest = file.substr(at);
        const std::uint64_t end = takeNumber(rest, wordSize);
        if (end <= at || end > file.size()) break;
        takeBytes(rest, wordSize);
        const std::uint64_t valuesSize = takeNumber(rest, wordSize);
        const std::string_view name = takeBytes(rest, takeNumber(rest, 1)), values = takeBytes(rest, valuesSize);
        records.push_back({name, binaryFbxValues(values),
                           binaryFbxRecords(file.substr(0, end), file.size() - rest.size(), wordSize, depth + 1)});
        at = end;
    }
    return records;
}

/// Takes the records up to a closing brace off the text.
std::vector<FbxRecord> textFbxRecords(std::string_view& text, int depth) {
    std::vector<FbxRecord> records;
    const auto takeThrough = [&](char last) {
        const std::string_view taken = takeBytes(text, text.find(last));
        takeBytes(text, 1);
        return taken;
    };
    while (!text.empty() && depth < kDeepestFbxRecord) {
        const char first = text[0];
        const bool single = isBlank(first) || std::string_view(",;*{}\"").find(first) != std::string_view::npos;
        const std::string_view word = takeBytes(text, single ? 1 : text.find_first_of(" \t\r\n,{}\""));
        if (first == '}') break;
        if (first == ';' || first == '*') takeThrough(first == ';' ? '\n' : '}');
        if (word.ends_with(':')) {
            records.push_back({word.substr(0, word.size() - 1)});
        } else if (!records.empty()) {
            if (first == '{') records.back().children = textFbxRecords(text, depth + 1);
            if (first == '"' || !single) records.back().values.emplace_back(single ? takeThrough('"') : word);
        }
    }
    return records;
}

/// The objects, and which of them is attached to which.
class FbxGraph {
public:
    explicit FbxGraph(const FbxRecord& file) {
        std::map<std::string, const FbxRecord*> byId;
        for (const FbxRecord& object : file.child("Objects").children) byId[object.value(0)] = &object;
        for (const FbxRecord& link : file.child("Connections").children)
            if (const auto object = byId.find(link.value(1)); link.value(0) == "OO" && object != byId.end())
                attached_[link.value(2)].push_back(object->second);
    }

    std::vector<const FbxRecord*> attachedTo(const std::string& id, std::string_view kind) const {
        std::vector<const FbxRecord*> found;
        if (const auto all = attached_.find(id); all != attached_.end())
            std::ranges::copy_if(all->second, std::back_inserter(found),
                                 [&](const FbxRecord* object) { return object->name == kind; });
        return found;
    }

    std::vector<FbxFacts::Morph> morphsOf(const FbxRecord& model) const {
        std::vector<FbxFacts::Morph> morphs;
        for (const FbxRecord* geometry : attachedTo(model.value(0), "Geometry"))
            for (const FbxRecord* deformer : attachedTo(geometry->value(0), "Deformer"))
                for (const FbxRecord* channel : attachedTo(deformer->value(0), "Deformer")) addShapes(*channel, morphs);
        return morphs;
    }

private:
    void addShapes(const FbxRecord& channel, std::vector<FbxFacts::Morph>& morphs) const {
        const auto shapes = attachedTo(channel.value(0), "Geometry");
        if (shapes.empty()) return;
        // All but the last are steps on the way to it.
        for (const FbxRecord* shape : shapes) morphs.push_back({shape->objectName()});
        const float percent = parseNumber(channel.child("DeformPercent").value(0)).value_or(0);
        morphs.back() = {channel.objectName(), channel.property("DeformPercent", percent) / 100};
    }

    std::map<std::string, std::vector<const FbxRecord*>> attached_;
};

std::vector<FbxFacts::Node> fbxNodes(const FbxGraph& graph, bool inheritsVisibility) {
    std::vector<FbxFacts::Node> nodes;
    std::vector<std::pair<const FbxRecord*, bool>> waiting;
    const auto addChildren = [&](const std::string& id, bool hidden, bool levels) {
        const auto children = graph.attachedTo(id, "Model");
        for (std::size_t child = children.size(); child-- > 0;)
            waiting.emplace_back(children[child], hidden || (levels && child > 0));
    };
    addChildren("0", false, false);
    for (std::set<const FbxRecord*> seen; !waiting.empty();) {
        const auto [model, above] = waiting.back();
        waiting.pop_back();
        if (!seen.insert(model).second) return {};
        const bool hidden = above || model->property("Visibility", 1) == 0 || model->property("Show", 1) == 0;
        nodes.push_back({hidden, graph.morphsOf(*model)});
        addChildren(model->value(0), inheritsVisibility ? hidden : above, model->value(2) == "LodGroup");
    }
    return nodes;
}

} // namespace

FbxFacts readFbxFacts(std::string_view bytes) {
    constexpr std::size_t kVersionAt = 23, kRecordsAt = 27;
    constexpr int kOldestRead = 7100, kFirstWide = 7500;
    FbxRecord file;
    std::uint64_t version = 0;
    if (bytes.starts_with(kBinaryFbxMark) && bytes.size() >= kRecordsAt) {
        version = littleEndian(bytes.substr(kVersionAt), 4);
        file.children = binaryFbxRecords(bytes, kRecordsAt, version >= kFirstWide ? 8 : 4, 0);
    } else {
        file.children = textFbxRecords(bytes, 0);
        const float written = parseNumber(file.child("FBXHeaderExtension").child("FBXVersion").value(0)).value_or(0);
        version = static_cast<std::uint64_t>(std::clamp(written, 0.F, 1e6F));
    }
    if (version >= 1000 && version < kOldestRead)
        throw Error("it is FBX " + std::to_string(version / 1000) + '.' + std::to_string(version / 100 % 10) +
                    ", and Inkfrost reads version 7.1 and later. Save it anew as FBX 2011 or later, or as GLB; "
                    "Autodesk's FBX Converter updates old files");

    FbxFacts facts;
    for (const FbxRecord* holder : std::array<const FbxRecord*, 2>{&file, &file.child("FBXHeaderExtension")})
        facts.byBlender |= holder->child("Creator").value(0).starts_with("Blender");
    // In Blender, hiding an armature leaves its meshes in sight.
    facts.nodes = fbxNodes(FbxGraph(file), !facts.byBlender);
    for (const FbxRecord& object : file.child("Objects").children) {
        const std::string mode = object.child("SkinningType").value(0);
        if (mode == "DualQuaternion" || mode == "Blend") facts.skinningMode = mode;
        if (object.name != "Texture") continue;
        const auto wrap = [&](const char* axis) {
            return object.property(axis, 0) == 1 ? TextureSampler::Wrap::Clamp : TextureSampler::Wrap::Repeat;
        };
        facts.samplers[object.child("RelativeFilename").value(0)] = {wrap("WrapModeU"), wrap("WrapModeV")};
    }
    return facts;
}

} // namespace inkfrost
