#include "editor/export/Templates.h"

#include <QFile>

#include "editor/io/Conversions.h"

namespace inkfrost {

std::string exportTemplate(std::string_view name, const Blanks& blanks) {
    QFile file(":/export/" + toQString(name));
    if (!file.open(QIODevice::ReadOnly)) throw Error("there is no export template called " + std::string(name));
    return filledIn(file.readAll().toStdString(), blanks);
}

} // namespace inkfrost
