#pragma once

#include <QWidget>

namespace tabscope::ui {

class JobRunner;

/// A small progress bar with a button to cancel. It stays blank unless the job takes long enough to be noticed.
class JobProgress : public QWidget {
    Q_OBJECT
public:
    explicit JobProgress(JobRunner& job);
};

} // namespace tabscope::ui
