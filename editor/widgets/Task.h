#pragma once

#include "editor/document/Job.h"

class QWidget;

namespace inkfrost {

/// Runs `work` on a thread of its own and returns at once. If it lasts, a dialog over `parent`'s window shows
/// `title`, the progress and Cancel. Then, on the UI thread, `done` is called, or `failed` with the message of what
/// the work threw; after Cancel neither is. Without `failed`, a message box shows the failure.
/// The job that it returns deletes itself when it has ended, and ends with `parent`.
Job* runTask(QWidget* parent, const QString& title, Job::Work work, std::function<void()> done = {},
             std::function<void(const QString&)> failed = {});

} // namespace inkfrost
