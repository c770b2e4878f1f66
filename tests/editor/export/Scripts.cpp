#include "tests/editor/export/Scripts.h"

#include <QProcess>

#include "editor/io/Conversions.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {

Json runInNode(std::string_view script, const QStringList& arguments) {
    QProcess node;
    node.start("node", QStringList{pathText(sourcePath("tests/editor/export/web") / script)} + arguments);
    if (!node.waitForFinished(-1)) throw Error("node: " + node.errorString().toStdString());
    if (node.exitStatus() != QProcess::NormalExit || node.exitCode() != 0)
        throw Error(std::string(script) + " failed:\n" + node.readAllStandardError().toStdString());
    return Json::parse(node.readAllStandardOutput().toStdString());
}

Json runInBrowser(std::string_view script, const std::filesystem::path& folder, const Json& argument) {
    const ScratchFolder scratch;
    return runInNode("browser.js",
                     {toQString(script), pathText(folder), pathText(scratch.write("argument.json", argument.dump())),
                      pathText(scratch.path("profile"))});
}

Image canvasPicture(const Json& dataUrl) {
    const QByteArray text = QByteArray::fromStdString(dataUrl.get<std::string>());
    const QImage picture = QImage::fromData(QByteArray::fromBase64(text.mid(text.indexOf(',') + 1)));
    if (picture.isNull()) throw Error("the page gave no picture");
    return fromQImage(picture);
}

} // namespace inkfrost::testing
