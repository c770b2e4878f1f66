#pragma once

#include <QFrame>
#include <QIcon>

class QLabel;
class QLineEdit;
class QListWidget;

namespace inkfrost {

/// A popup list by category, which narrows as the artist types. It deletes itself on closing.
class SearchMenu : public QFrame {
    Q_OBJECT
public:
    struct Entry {
        QString text, category, help;
        QIcon icon;
        /// It is also found by these.
        QString otherName, keywords;
    };
    struct Wording {
        /// Its field and list are called NAMESearch and NAMEList.
        QString name;
        QString prompt, nothingFound;
    };

    /// The entries of a category must follow each other.
    SearchMenu(std::vector<Entry> entries, const Wording& wording, QWidget* parent);
    void popUp(QPoint globalPosition);

Q_SIGNALS:
    void chosen(int index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    /// -1 if there is none.
    int current() const;
    void choose();

    std::vector<Entry> entries_;
    QString nothingFound_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* help_;
};

} // namespace inkfrost
