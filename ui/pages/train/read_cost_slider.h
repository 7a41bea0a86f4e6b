#pragma once

#include "engine/core/options.h"

#include <QWidget>

class QSlider;

namespace tabscope::ui {

/// Trades accuracy for shorter masks, by scaling the preset's cost of reading a column.
/// It is hidden unless the preset has such a cost.
class ReadCostSlider : public QWidget {
    Q_OBJECT
public:
    ReadCostSlider();

    void showOptions(const Options& preset, const Options& changes);
    /// Returns `changes` with the slider's value.
    Options appliedTo(const Options& changes) const;
    /// Returns `changes` without the value that the slider stands for, which would not suit another preset.
    Options removedFrom(const Options& changes) const;

signals:
    void moved();

private:
    QSlider* slider_;
    double presetCost_ = 0;
};

} // namespace tabscope::ui
