#include "renderer/import/ImportedModel.h"

#include <cstring>

#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

constexpr const char* kDamagedPack = "the imported data is damaged";

/// Lists a record's fields once, for both writing and reading.
template <typename Record, typename Visit>
void visitFields(Record& record, Visit& visit) {
    using Type = std::remove_const_t<Record>;
    const auto each = [&](auto&... fields) { (visit(fields), ...); };
    if constexpr (std::is_same_v<Type, ImportedModel>)
        each(record.sources, record.notices, record.slots, record.images, record.mesh);
    else if constexpr (std::is_same_v<Type, Mesh>)
        each(record.parts, record.positions, record.normals, record.uvs, record.tangents, record.colors,
             record.smoothNormals, record.indices);
    else if constexpr (std::is_same_v<Type, MeshPart>)
        each(record.name, record.firstIndex, record.indexCount, record.baseColor);
    else if constexpr (std::is_same_v<Type, ImportedSlot>)
        each(record.base.name, record.base.image, record.normal.name, record.normal.image, record.tinted);
    else
        each(record.path, record.size, record.modified);
}

template <typename Field>
concept PlainList = std::is_trivially_copyable_v<typename Field::value_type>;

struct PackWriter {
    const std::function<void(std::string_view)>& write;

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

FileStamp stampOf(const std::filesystem::path& file) {
    std::error_code sizeError, timeError;
    const auto size = std::filesystem::file_size(file, sizeError);
    const auto modified = std::filesystem::last_write_time(file, timeError);
    if (sizeError || timeError) return {toUtf8(file)};
    return {toUtf8(file), static_cast<std::int64_t>(size), modified.time_since_epoch().count()};
}

void packModel(const ImportedModel& model, const std::function<void(std::string_view)>& write) {
    PackWriter{write}(model);
}

ImportedModel unpackModel(std::string_view pack) {
    PackReader reader{pack};
    ImportedModel model;
    reader(model);
    if (!reader.rest.empty() || model.slots.size() != model.mesh.parts.size()) throw Error(kDamagedPack);
    for (const ImportedSlot& slot : model.slots)
        if (std::max(slot.base.image, slot.normal.image) >= std::ssize(model.images)) throw Error(kDamagedPack);
    prepare(model.mesh);
    return model;
}

} // namespace inkfrost
