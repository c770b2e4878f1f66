#include "editor/export/Templates.h"

#include <QFile>

#include <QDir>
#include "editor/io/Conversions.h"

namespace inkfrost {

std::string exportTemplate(std::string_view name, const Blanks& blanks) {
    QFile file(":/export/" + toQString(name));
    if (!file.open(QIODevice::ReadOnly)) throw Error("there is no export template called " + std::string(name));
    return filledIn(file.readAll().toStdString(), blanks);
}

std::vector<std::string> exportTemplatesIn(std::string_view folder) {
    std::vector<std::string> names;
    for (const QString& name : QDir(":/export/" + toQString(folder)).entryList(QDir::Files))
        names.push_back(name.toStdString());
    return names;
}

} // namespace inkfrost
