#include "editor/export/Templates.h"

#include <QFile>

#include "editor/io/Conversions.h"

namespace inkfrost {

std::string exportTemplate(std::string_view name) {
    QFile file(":/export/" + toQString(name));
    if (!file.open(QIODevice::ReadOnly)) throw Error("there is no export template called " + std::string(name));
    return file.readAll().toStdString();
}

std::string filledIn(std::string_view text, const std::map<std::string, std::string>& blanks) {
    std::string filled;
    for (std::size_t open = 0; (open = text.find('@')) != std::string_view::npos;) {
        filled += text.substr(0, open);
        text.remove_prefix(open + 1);
        const std::size_t close = text.find('@');
        const auto blank = blanks.find(std::string(text.substr(0, close)));
        if (close == std::string_view::npos || blank == blanks.end()) {
            filled += '@';
            continue;
        }
        filled += blank->second;
        text.remove_prefix(close + 1);
    }
    return filled.append(text);
}

} // namespace inkfrost
