#pragma once

#include "engine/features/matching.h"
#include "ui/controls/card.h"

class QTreeWidget;

namespace tabscope::ui {

class Banner;

/// Which of a file's columns match the model's, with those that have problems first. A missing column can be mapped
/// here.
class MatchView : public Card {
    Q_OBJECT
public:
    MatchView();

    void setMatch(const TableMatch& match, const std::vector<std::string>& fileNames, const ColumnMapping& mapping);

signals:
    /// `fileName` is empty to undo the mapping.
    void mapped(const QString& modelName, const QString& fileName);

private:
    QWidget* makePicker(const ColumnMatch& input, const std::string& chosen, const std::vector<std::string>& free);
    static QStringList findings(const ColumnMatch& input);

    Banner* obstacle_;
    QTreeWidget* list_;
};

} // namespace tabscope::ui
