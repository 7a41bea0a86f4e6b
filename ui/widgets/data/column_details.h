#pragma once

#include "ui/widgets/card.h"
#include "ui/widgets/data/column_facts.h"

class QComboBox;

namespace tabscope {

class Banner;
class DistributionView;

/// One column at large, where its type and role are changed.
class ColumnDetails : public Card {
    Q_OBJECT
public:
    ColumnDetails();

    void setFacts(const ColumnFacts& facts);

signals:
    void typeChosen(tabscope::ColumnType type);
    void roleChosen(tabscope::Role role);

private:
    QComboBox* type_;
    QComboBox* role_;
    Banner* reason_;
    Banner* warnings_;
    DistributionView* distribution_;
    QLabel* values_;
    QLabel* mean_;
    QLabel* gaps_;
};

} // namespace tabscope
