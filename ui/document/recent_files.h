#pragma once

#include <QStringList>

namespace tabscope::ui {

/// The tables, models and projects that were opened last and still exist, newest first.
QStringList recentFiles();
void rememberFile(const QString& path);
void forgetRecentFiles();

/// How a file is shown in a list. Unsaved work goes by its table and its time.
struct FileLabel {
    QString name;
    QString place;
};

FileLabel labelOf(const QString& path);

} // namespace tabscope::ui
