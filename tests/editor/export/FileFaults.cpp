#include "tests/editor/export/FileFaults.h"

#include <QRegularExpression>
#include <QSet>
#include <QtEndian>

#include "editor/io/Conversions.h"
#include "renderer/support/Json.h"

namespace inkfrost::testing {
namespace {

/// Binary files give nothing, but for the JSON in a GLB.
QString textIn(const std::string& bytes) {
    if (bytes.starts_with("glTF")) return toQString(bytes.substr(20, qFromLittleEndian<quint32>(&bytes[12])));
    return bytes.find('\0') == std::string::npos ? toQString(bytes) : QString();
}

QString faultOfFile(const QString& path, const std::string& bytes) {
    static const QRegularExpression kUnsafePath(
        R"((^|/)(\.\.?|con|nul|aux|prn)?(/|$)|(^|/)nul\.|[\p{Cc}\\:*?"'<>|#%`$])",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kCodeFile(R"(\.(js|vert|frag|glsl|hlsl|cginc|metal|shader|gdshader)$)");
    static const QRegularExpression kInert(R"("(?:[^"\\\n]|\\.)*+"|//(?:[^\n\r\\]|\\.)*+|/\*[\s\S]*?\*/)");
    static const QRegularExpression kLiveCode(R"(\bboom\s*[(}]|#error boom|<img)");
    static const QRegularExpression kNotANumber(R"([=,(:\[]\s*-?\.?(nan|inf)\b)",
                                                QRegularExpression::CaseInsensitiveOption);
    if (path.contains(kUnsafePath)) return "its name is unsafe";
    QString text = textIn(bytes);
    if ((path.endsWith(".json") || path.endsWith(".glb")) && !Json::accept(text.toStdString()))
        return "its JSON is broken";
    if (text.contains('\r')) return "a line break got in";
    if (path.endsWith(".html") && text.contains("<img")) return "markup got in";
    text.remove(kInert);
    // GDScript has a constant of that name, and the add-on holds nothing of the material's.
    if (!path.startsWith("addons/") && text.contains(kNotANumber)) return "a number is not finite";
    return path.contains(kCodeFile) && text.contains(kLiveCode) ? "a name became code" : "";
}

} // namespace

QString faultOf(const ExportFiles& files) {
    QSet<QString> seen;
    for (const auto& [name, bytes] : files) {
        const QString path = toQString(name);
        if (const QString fault = faultOfFile(path, bytes); !fault.isEmpty()) return path + ": " + fault;
        if (seen.contains(path.toCaseFolded())) return path + ": another name differs only in case";
        seen.insert(path.toCaseFolded());
    }
    return files.empty() ? "there are no files" : "";
}

} // namespace inkfrost::testing
