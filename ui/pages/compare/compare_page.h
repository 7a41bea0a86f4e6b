#pragma once

#include "ui/controls/page.h"

#include <set>

class QListWidget;

namespace tabscope::ui {

class ComparisonTable;
class Document;
class PlotFigure;

/// The ticked runs side by side, with their curves laid over each other.
class ComparePage : public Page {
    Q_OBJECT
public:
    explicit ComparePage(Document& document);

protected:
    void refresh() override;

private:
    void compare();

    Document& document_;
    QListWidget* choice_;
    PlotFigure* curves_;
    ComparisonTable* table_;
    std::set<int> leftOut_; ///< The ids of the runs that the user has unticked.
};

} // namespace tabscope::ui
