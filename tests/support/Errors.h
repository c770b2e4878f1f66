#pragma once

#include <inkfrost/Basics.h>

#include <QString>

namespace inkfrost::testing {

/// The message of the Error that `action` throws; empty if it throws none.
template <typename Action>
QString errorFrom(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace inkfrost::testing
