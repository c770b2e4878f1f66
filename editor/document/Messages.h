#pragma once

#include <QObject>

namespace inkfrost {

/// What the user is told. Anything in the window may emit these.
class Messages : public QObject {
    Q_OBJECT
Q_SIGNALS:
    /// A line for the status bar.
    void notice(const QString& message);
    /// Something was not done, and the user must see why.
    void failure(const QString& message);
};

} // namespace inkfrost
