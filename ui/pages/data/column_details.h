#pragma once

#include "ui/charts/figure.h"
#include "ui/pages/data/column_facts.h"

#include <optional>

class QComboBox;

namespace tabscope::ui {

class Banner;
class DistributionView;

/// The details of one column, where its type and role are changed.
class ColumnDetails : public Figure {
    Q_OBJECT
public:
    ColumnDetails();

    void setFacts(const ColumnFacts& facts);
    /// A number column's histogram, or how many rows have each level.
    FigureNumbers numbers() const override;

signals:
    void typeChosen(tabscope::ColumnType type);
    void roleChosen(tabscope::Role role);

private:
    std::optional<ColumnFacts> facts_;
    QComboBox* type_;
    QComboBox* role_;
    Banner* reason_;
    Banner* warnings_;
    DistributionView* distribution_;
    QLabel* values_;
    QLabel* mean_;
    QLabel* gaps_;
};

} // namespace tabscope::ui
