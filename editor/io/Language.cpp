#include "editor/io/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace inkfrost {
namespace {

constexpr auto kLanguageKey = "language";
/// The one context of resources/translations. A sentence is translated once, wherever it stands.
constexpr auto kTranslationContext = "Inkfrost";

class OneContextTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char*, const char* source, const char*, int count) const override {
        return QTranslator::translate(kTranslationContext, source, nullptr, count);
    }
};

} // namespace

QString LanguageChoice::stored() {
    return QSettings().value(kLanguageKey).toString();
}

void LanguageChoice::store(const QString& language) {
    QSettings().setValue(kLanguageKey, language);
}

void installLanguage() {
    const QString stored = LanguageChoice::stored();
    const QLocale locale(stored.isEmpty() ? QLocale::system().uiLanguages().value(0) : stored);
    if (locale.language() != QLocale::Chinese) return;
    auto* ours = new OneContextTranslator(QCoreApplication::instance());
    auto* qts = new QTranslator(QCoreApplication::instance());
    if (ours->load(":/translations/zh_CN.qm")) QCoreApplication::installTranslator(ours);
    if (qts->load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
}

QString catalogueText(std::string_view english) {
    return QCoreApplication::translate(kTranslationContext, std::string(english).c_str());
}

} // namespace inkfrost
