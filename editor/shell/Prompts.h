#pragma once

#include <QMessageBox>
#include <filesystem>
#include <optional>

// The window's message boxes and file dialogs. Their text is always shown as plain text.
namespace inkfrost {

/// Returns at once. Failures that come while one is showing are added to it.
void showFailure(QWidget* window, const QString& message);

struct Answer {
    /// The button's object name.
    QString name, label;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};
/// Waits for one of the answers, and gives its name. The first is the default, and Escape gives the last.
QString ask(QWidget* window, const QString& question, const QString& details, const std::vector<Answer>& answers,
            const QString& title = {});
/// A line for each of the first few.
QString bulleted(const QStringList& names);

/// A file dialog's filter, from extensions with their dots.
QString fileFilter(const QString& kind, const std::vector<std::string>& extensions);
/// These start in the folder that was last used, and give nothing if cancelled.
std::vector<std::filesystem::path> askToOpen(QWidget* window, const QString& title, const QStringList& filters,
                                             bool several = false);
/// Starts in `start`, or in the closest folder above it that exists.
std::optional<std::filesystem::path> askForFolder(QWidget* window, const QString& title, std::filesystem::path start);
/// `suggestion` is a whole path or only a name. What has no extension gets `suffix`.
std::optional<std::filesystem::path> askToSave(QWidget* window, const QString& title, const QString& filter,
                                               const std::filesystem::path& suggestion, const QString& suffix = "json");

} // namespace inkfrost
