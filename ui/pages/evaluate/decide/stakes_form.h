#pragma once

#include "engine/scoring/ranking/stakes.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QSpinBox;

namespace tabscope::ui {

/// Asks what the two mistakes cost, and how many rows can be handled. Either may be left out.
class StakesForm : public QWidget {
    Q_OBJECT
public:
    StakesForm();

    void setStakes(const Stakes& stakes);

signals:
    /// They have not been checked.
    void chosen(const tabscope::Stakes& stakes);

private:
    Stakes stakes() const;

    QCheckBox* hasCosts_;
    QDoubleSpinBox* falseAlarm_;
    QDoubleSpinBox* miss_;
    QCheckBox* hasCapacity_;
    QSpinBox* rows_;
    QSpinBox* outOf_;
};

} // namespace tabscope::ui
