#pragma once

#include "renderer/ramp/FormatTools.h"

namespace inkfrost {

/// One value in a Photoshop action descriptor: the tree of typed keys that its preset files are made of.
struct Descriptor {
    /// What the object that holds it calls it.
    std::string_view key;
    /// A string, an enumeration's value or an object's class.
    std::string text;
    float number = 0;
    /// An object's members, or a list's items.
    std::vector<Descriptor> children;

    /// Null if it is not there; `at` throws Error.
    const Descriptor* find(std::string_view name) const;
    const Descriptor& at(std::string_view name) const;
};

/// Reads an object, whose keys point into the reader's bytes. Throws Error.
Descriptor readDescriptor(ByteReader& reader);

} // namespace inkfrost
