#include "editor/shell/Prompts.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QPushButton>
#include <QSettings>

#include "editor/io/Conversions.h"

namespace inkfrost {
namespace {

constexpr auto kLastFolderKey = "files/lastFolder";

std::vector<std::filesystem::path> chooseFiles(QFileDialog& dialog) {
    std::vector<std::filesystem::path> files;
    if (dialog.exec() != QDialog::Accepted) return files;
    for (const QString& name : dialog.selectedFiles()) files.push_back(toPath(name));
    if (!files.empty()) QSettings().setValue(kLastFolderKey, pathText(files.front().parent_path()));
    return files;
}

QString lastFolder() {
    return QSettings().value(kLastFolderKey, QDir::homePath()).toString();
}

} // namespace

void showFailure(QWidget* window, const QString& message) {
    constexpr qsizetype kLongest = 1500;
    for (auto* shown : window->findChildren<QMessageBox*>("failure", Qt::FindDirectChildrenOnly)) {
        if (!shown->isVisible()) continue;
        if (!shown->text().contains(message) && shown->text().size() < kLongest)
            shown->setText(shown->text() + "\n\n" + message.left(kLongest));
        return;
    }
    auto* box =
        new QMessageBox(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), {}, QMessageBox::Ok, window);
    box->setObjectName("failure");
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setText(message.left(kLongest));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QString ask(QWidget* window, const QString& question, const QString& details, const std::vector<Answer>& answers,
            const QString& title) {
    QMessageBox box(QMessageBox::NoIcon, title, {}, QMessageBox::NoButton, window);
    box.setObjectName("question");
    box.setTextFormat(Qt::RichText);
    box.setText("<p><b>" + question.toHtmlEscaped() + "</b></p><p>" + details.toHtmlEscaped().replace('\n', "<br>") +
                "</p>");
    for (const Answer& answer : answers) {
        QPushButton* button = box.addButton(answer.label, answer.role);
        button->setObjectName(answer.name);
        if (&answer == &answers.front()) box.setDefaultButton(button);
        box.setEscapeButton(button);
    }
    box.exec();
    return box.clickedButton() ? box.clickedButton()->objectName() : answers.back().name;
}

QString bulleted(const QStringList& names) {
    constexpr int kShown = 10;
    const QString list = "•  " + names.mid(0, kShown).join("\n•  ");
    return names.size() > kShown ? list + '\n' + QMessageBox::tr("and %1 more").arg(names.size() - kShown) : list;
}

QString fileFilter(const QString& kind, const std::vector<std::string>& extensions) {
    QStringList patterns;
    for (const std::string& extension : extensions) patterns << "*" + toQString(extension);
    patterns.removeDuplicates();
    return kind + " (" + patterns.join(' ') + ")";
}

std::vector<std::filesystem::path> askToOpen(QWidget* window, const QString& title, const QStringList& filters,
                                             bool several) {
    QFileDialog dialog(window, title, lastFolder());
    dialog.setNameFilters(filters + QStringList{QFileDialog::tr("All files (*)")});
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    return chooseFiles(dialog);
}

std::optional<std::filesystem::path> askForFolder(QWidget* window, const QString& title, std::filesystem::path start) {
    while (start.has_relative_path() && !QFileInfo(pathText(start)).isDir()) start = start.parent_path();
    const QString chosen = QFileDialog::getExistingDirectory(window, title, pathText(start));
    return chosen.isEmpty() ? std::nullopt : std::optional(toPath(chosen));
}

std::optional<std::filesystem::path> askToSave(QWidget* window, const QString& title, const QString& filter,
                                               const std::filesystem::path& suggestion, const QString& suffix) {
    QFileDialog dialog(window, title,
                       suggestion.has_root_directory() ? pathText(suggestion.parent_path()) : lastFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(pathText(suggestion.filename()));
    const auto files = chooseFiles(dialog);
    return files.empty() ? std::nullopt : std::optional(files.front());
}

} // namespace inkfrost
