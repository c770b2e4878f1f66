#include "renderer/ramp/Descriptor.h"

namespace inkfrost {
namespace {

constexpr int kMaxDescriptorDepth = 32, kMaxDescriptorValues = 1 << 20;

class DescriptorParser {
public:
    explicit DescriptorParser(ByteReader& reader) : reader_(reader) {}

    Descriptor value(std::string_view type, int depth) {
        if (depth > kMaxDescriptorDepth)
            throw Error("it is nested deeper than the limit of " + std::to_string(kMaxDescriptorDepth));
        if (++values_ > kMaxDescriptorValues)
            throw Error("it has more than the limit of " + std::to_string(kMaxDescriptorValues) + " values");
        Descriptor result;
        if (type == "Objc" || type == "GlbO" || type == "VlLs") {
            const bool keyed = type != "VlLs";
            if (keyed) result.text = className();
            for (std::uint32_t left = reader_.u32(); left > 0; --left) {
                const std::string_view key = keyed ? identifier() : "";
                result.children.push_back(value(reader_.bytes(4), depth + 1));
                result.children.back().key = key;
            }
        } else if (type == "doub" || type == "UntF") {
            reader_.bytes(type == "UntF" ? 4 : 0);
            result.number = reader_.f64();
        } else if (type == "long") {
            result.number = static_cast<float>(static_cast<std::int32_t>(reader_.u32()));
        } else if (type == "bool") {
            result.number = reader_.u8();
        } else if (type == "TEXT") {
            result.text = reader_.utf16(reader_.u32());
        } else if (type == "enum") {
            identifier();
            result.text = identifier();
        } else if (type == "type" || type == "GlbC") {
            result.text = className();
        } else if (type == "tdta" || type == "alis" || type == "comp") {
            reader_.bytes(type == "comp" ? 8 : reader_.u32());
        } else {
            throw Error("it is damaged, or holds a value of the unknown type " + excerptOf(type));
        }
        return result;
    }

private:
    std::string_view identifier() {
        const std::uint32_t length = reader_.u32();
        return reader_.bytes(length == 0 ? 4 : length);
    }

    std::string_view className() {
        reader_.bytes(std::size_t{2} * reader_.u32());
        return identifier();
    }

    ByteReader& reader_;
    int values_ = 0;
};

} // namespace

const Descriptor* Descriptor::find(std::string_view name) const {
    for (const Descriptor& child : children)
        if (child.key == name) return &child;
    return nullptr;
}

const Descriptor& Descriptor::at(std::string_view name) const {
    const Descriptor* child = find(name);
    if (!child) throw Error("it lacks its " + excerptOf(name) + " entry");
    return *child;
}

Descriptor readDescriptor(ByteReader& reader) {
    return DescriptorParser(reader).value("Objc", 0);
}

} // namespace inkfrost
