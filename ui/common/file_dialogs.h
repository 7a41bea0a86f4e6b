#pragma once

#include <QString>

class QWidget;

namespace tabscope::ui {

// The platform's file dialogs. They start in the folder that was last used, and return an empty path when cancelled.
// `filter` is as for QFileDialog: "CSV files (*.csv);;Excel workbooks (*.xlsx)".

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter);
/// A name that is typed without an extension gets that of the chosen filter.
QString askFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName);

/// Every kind of file that is read as a table.
QString tableFilePatterns();
QString tableFileFilter();

} // namespace tabscope::ui
