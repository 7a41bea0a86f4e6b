#pragma once

#include <QWidget>

#include <vector>

class QComboBox;
class QVBoxLayout;

namespace tabscope::ui {

/// A short list of columns, with a menu to add one and a button to remove each. Each may have a choice beside it.
class ColumnPicker : public QWidget {
    Q_OBJECT
public:
    struct Entry {
        QString column;
        int choice = 0;
    };

    /// `choices` may be empty.
    ColumnPicker(const QString& caption, const QString& help, QStringList choices = {});

    /// `offered` are the columns that can be added.
    void showColumns(const std::vector<Entry>& entries, const QStringList& offered);

signals:
    /// A column was added, or its choice changed.
    void picked(const QString& column, int choice);
    void removed(const QString& column);

private:
    struct Line {
        QString column;
        QWidget* widget = nullptr;
        QComboBox* choice = nullptr;
    };

    void rebuild(const std::vector<Entry>& entries);

    QStringList choices_;
    QComboBox* add_;
    QVBoxLayout* list_;
    std::vector<Line> lines_;
};

} // namespace tabscope::ui
