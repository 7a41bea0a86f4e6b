#pragma once

#include <QWidget>

#include <string>
#include <vector>

class QListWidget;

namespace tabscope::ui {

/// A list of columns to tick, under a caption and buttons that tick all or none.
class ColumnChecklist : public QWidget {
    Q_OBJECT
public:
    explicit ColumnChecklist(const QString& caption);

    /// A column that was ticked before stays ticked.
    void setColumns(const std::vector<std::string>& names);
    void tickAll(bool ticked);
    std::vector<std::string> ticked() const;

signals:
    void changed();

private:
    QListWidget* list_;
};

} // namespace tabscope::ui
