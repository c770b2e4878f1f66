#pragma once

#include <QString>
#include <string_view>

namespace inkfrost {

class LanguageChoice {
public:
    /// As the settings hold it: "en", "zh_CN", or empty to follow the system.
    static QString stored();
    static void store(const QString& language);
};

/// Gives the application its translators, for the stored language or else the system's.
void installLanguage();

/// A name or help text of a built-in node or preset, in the window's language. Any other text comes back as it is.
QString catalogueText(std::string_view english);

} // namespace inkfrost
