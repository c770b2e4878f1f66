#include "editor/export/SafeNames.h"

#include <QRegularExpression>
#include <array>
#include <charconv>

#include "editor/export/Templates.h"
#include "editor/io/Conversions.h"
#include "renderer/material/GlslText.h"
#include "renderer/support/Json.h"

namespace inkfrost {
namespace {

// Short enough for a path of a few such names on Windows, at up to four bytes a letter elsewhere.
constexpr int kLongestName = 48;

bool isReservedWord(const QString& word) {
    static const QStringList kWords = toQString(exportTemplate("reserved-words.txt")).simplified().split(' ');
    static const QRegularExpression kFamilies(
        R"(^((gl|GL|webgl|in|has|ctx|ink|node|host|out|per_vertex|hint|filter|repeat|n\d+)_.*|[A-Z0-9_]+|)"
        R"((bool|u?int|u?short|u?char|half|float|double|fixed|real|dword|min\d+[a-z]+)(\d(x\d)?)?|)"
        R"([biudhf]?(vec|mat)\d(x\d)?|[iu]?(sampler|image|texture|tex|Texture|Sampler)(\d|[A-Z]|CUBE).*)$)");
    return kWords.contains(word) || kFamilies.match(word).hasMatch();
}

QString joinedWords(QString text, const QString& notInWord, QChar joint) {
    text = text.split(QRegularExpression(notInWord), Qt::SkipEmptyParts).join(joint).left(kLongestName);
    while (text.endsWith(joint) || (!text.isEmpty() && text.back().isHighSurrogate())) text.chop(1);
    return text;
}

} // namespace

void UniqueNames::reserveIdentifiersIn(std::string_view code) {
    for (const std::string& name : identifiersIn(code)) taken_.insert(toQString(name).toCaseFolded().toStdString());
}

std::string UniqueNames::take(const std::string& name, char joint) {
    std::string unique = name;
    for (int number = 2; !taken_.insert(toQString(unique).toCaseFolded().toStdString()).second; ++number)
        unique = name + joint + std::to_string(number);
    return unique;
}

std::string UniqueNames::identifier(std::string_view wanted, std::string_view ifEmpty) {
    QString ascii;
    for (const char32_t letter : toQString(wanted).normalized(QString::NormalizationForm_KD).toUcs4()) {
        if (QChar::isMark(letter)) continue;
        ascii += letter < 128                      ? QString(QChar(letter))
                 : QChar::isLetterOrNumber(letter) ? 'u' + QString::number(letter, 16)
                                                   : " ";
    }
    QString name = joinedWords(ascii, "[^A-Za-z0-9]+", '_');
    if (name.isEmpty()) name = toQString(ifEmpty);
    if (name.front().isDigit() || isReservedWord(name)) name.prepend("my_");
    return take(name.toStdString(), '_');
}

std::string UniqueNames::fileStem(std::string_view wanted, std::string_view ifEmpty) {
    QString name = joinedWords(toQString(wanted).normalized(QString::NormalizationForm_C).toLower(),
                               R"([^\p{L}\p{M}\p{N}_]+)", '-');
    if (name.isEmpty()) name = toQString(ifEmpty);
    // Windows takes these for devices, whatever follows the dot.
    if (name.contains(QRegularExpression(R"(^(con|prn|aux|nul|(com|lpt)\p{N})$)"))) name += '_';
    return take(name.toStdString(), '-');
}

std::string oneLine(std::string_view text) {
    return toQString(text).replace(QRegularExpression(R"([\p{Cc}\p{Cf}\p{Zl}\p{Zp}])"), " ").toStdString();
}

std::string commentText(std::string_view text) {
    return toQString(oneLine(text))
        .replace('"', '\'')
        .replace(QRegularExpression(R"(([*\\<>@`{}]|-(?=-)|/(?=/)|\?(?=\?))+)"), " ")
        .simplified()
        .toStdString();
}

std::string stringLiteral(std::string_view text) {
    return toQString(Json(toQString(text).toStdString()).dump())
        .replace('<', R"(\u003c)")
        .replace(QChar::LineSeparator, R"(\u2028)")
        .replace(QChar::ParagraphSeparator, R"(\u2029)")
        .toStdString();
}

std::string htmlText(std::string_view text) {
    return toQString(oneLine(text)).toHtmlEscaped().replace('\'', "&#39;").toStdString();
}

std::string floatLiteral(float number) {
    std::array<char, 64> digits{};
    std::string text(digits.data(),
                     std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed).ptr);
    return text.find('.') == std::string::npos ? text + ".0" : text;
}

} // namespace inkfrost
