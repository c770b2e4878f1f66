#include "renderer/import/ImportedModel.h"

#include <cstring>

#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

constexpr const char* kDamagedPack = "the imported data is damaged";
/// Starts a pack. Change it with any record's fields, so that no cache of another layout is taken for ours.
constexpr std::string_view kPackMark = "inkfrost pack 3\n";

/// Lists a record's fields once, for both writing and reading.
template <typename Record, typename Visit>
void visitFields(Record& record, Visit& visit) {
    using Type = std::remove_const_t<Record>;
    const auto each = [&](auto&... fields) { (visit(fields), ...); };
    if constexpr (std::is_same_v<Type, ImportedModel>)
        each(record.sources, record.notices, record.slots, record.images, record.prefersOwnLooks, record.model,
             record.mesh, record.deforms);
    else if constexpr (std::is_same_v<Type, Mesh>)
        each(record.parts, record.positions, record.normals, record.uvs, record.extraUvs, record.tangents,
             record.colors, record.smoothNormals, record.rigLinks, record.indices);
    else if constexpr (std::is_same_v<Type, MeshPart>)
        each(record.name, record.firstIndex, record.indexCount, record.baseColor, record.surface);
    else if constexpr (std::is_same_v<Type, ImportedImage>)
        each(record.name, record.bytes);
    else if constexpr (std::is_same_v<Type, Model>)
        each(record.nodes, record.objects, record.skins, record.clips, record.expressions, record.slots,
             record.fileMaterials, record.toWorld, record.origin);
    else if constexpr (std::is_same_v<Type, Model::Node>)
        each(record.name, record.parent, record.transform, record.matrix, record.object, record.skin, record.weights,
             record.instances, record.hidden);
    else if constexpr (std::is_same_v<Type, Model::Object>)
        each(record.primitives, record.morphNames);
    else if constexpr (std::is_same_v<Type, Model::Primitive>)
        each(record.geometry, record.firstIndex, record.indexCount, record.slot, record.faceted, record.influences,
             record.morphs);
    else if constexpr (std::is_same_v<Type, Model::Expression>)
        each(record.name, record.parts, record.binary);
    else if constexpr (std::is_same_v<Type, Model::Clip>)
        each(record.name, record.length, record.tracks);
    else if constexpr (std::is_same_v<Type, Model::Track>)
        each(record.node, record.property, record.interpolation, record.times, record.values);
    else
        each(record.path, record.size, record.modified);
}

template <typename Field>
concept PlainList = std::is_trivially_copyable_v<typename Field::value_type>;

struct PackWriter {
    const std::function<void(std::string_view)>& write;

    void operator()(const std::shared_ptr<const Mesh>& mesh) { (*this)(*mesh); }
    void operator()(const std::optional<std::string>& text) {
        (*this)(static_cast<std::uint8_t>(text.has_value()));
        if (text) (*this)(*text);
    }

    template <typename Field>
    void operator()(const Field& field) {
        if constexpr (std::is_trivially_copyable_v<Field>) {
            write({reinterpret_cast<const char*>(&field), sizeof field});
        } else if constexpr (requires { field.size(); }) {
            (*this)(std::uint64_t{field.size()});
            if constexpr (PlainList<Field>)
                write({reinterpret_cast<const char*>(field.data()), field.size() * sizeof field[0]});
            else
                for (const auto& item : field) (*this)(item);
        } else {
            visitFields(field, *this);
        }
    }
};

struct PackReader {
    std::string_view rest;

    void take(void* to, std::size_t size) {
        if (rest.copy(static_cast<char*>(to), size) != size) throw Error(kDamagedPack);
        rest.remove_prefix(size);
    }

    void operator()(std::shared_ptr<const Mesh>& shared) {
        Mesh mesh;
        (*this)(mesh);
        shared = std::make_shared<const Mesh>(std::move(mesh));
    }
    void operator()(std::optional<std::string>& text) {
        std::uint8_t present = 0;
        (*this)(present);
        if (present != 0) (*this)(text.emplace());
    }

    template <typename Field>
    void operator()(Field& field) {
        if constexpr (std::is_trivially_copyable_v<Field>) {
            take(&field, sizeof field);
        } else if constexpr (requires { field.size(); }) {
            std::uint64_t count = 0;
            (*this)(count);
            if constexpr (PlainList<Field>) {
                if (count > rest.size() / sizeof field[0]) throw Error(kDamagedPack);
                field.resize(count);
                take(field.data(), count * sizeof field[0]);
            } else {
                while (field.size() < count) (*this)(field.emplace_back());
            }
        } else {
            visitFields(field, *this);
        }
    }
};

} // namespace

std::vector<ImportedTexture*> texturesOf(ImportedSlot& slot) {
    std::vector<ImportedTexture*> all{&slot.base, &slot.normal, &slot.emission, &slot.opacity};
    if (auto& look = slot.look)
        all.insert(all.end(), {&look->base.texture, &look->shade.texture, &look->emission.texture, &look->rim.texture,
                               &look->matcap.texture, &look->normalMap, &look->shiftMap, &look->outlineMap});
    std::erase_if(all, [](const ImportedTexture* texture) { return !*texture; });
    return all;
}

FileStamp stampOf(const std::filesystem::path& file) {
    std::error_code sizeError, timeError;
    const auto size = std::filesystem::file_size(file, sizeError);
    const auto modified = std::filesystem::last_write_time(file, timeError);
    if (sizeError || timeError) return {toUtf8(file)};
    return {toUtf8(file), static_cast<std::int64_t>(size), modified.time_since_epoch().count()};
}

void packModel(const ImportedModel& model, const std::function<void(std::string_view)>& write) {
    write(kPackMark);
    PackWriter{write}(model);
}

ImportedModel unpackModel(std::string_view pack) {
    if (!pack.starts_with(kPackMark)) throw Error(kDamagedPack);
    PackReader reader{pack.substr(kPackMark.size())};
    ImportedModel model;
    reader(model);
    if (!reader.rest.empty() || model.slots.size() != model.model.slots.size()) throw Error(kDamagedPack);
    for (ImportedSlot& slot : model.slots)
        for (const ImportedTexture* texture : texturesOf(slot))
            if (texture->image >= std::ssize(model.images)) throw Error(kDamagedPack);
    checkModel(model.model);
    prepare(model.mesh);
    return model;
}

} // namespace inkfrost
