#include "ui/pages/train/read_cost_slider.h"

#include "ui/common/theme.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

#include <cmath>

namespace tabscope::ui {

namespace {

constexpr const char* readCostKey = "read_cost";
// Each step of the slider doubles the cost.
constexpr int fewestDoublings = -2;
constexpr int mostDoublings = 3;

double readCostIn(const Options& options) {
    return options.contains(readCostKey) ? std::get<double>(options.at(readCostKey)) : 0;
}

} // namespace

ReadCostSlider::ReadCostSlider() : slider_(makeSlider(tr("Accuracy or short masks"), fewestDoublings, mostDoublings)) {
    slider_->setPageStep(1);
    slider_->setTracking(false);
    QHBoxLayout* ends = makeRow(nullptr, spacing::small);
    ends->addWidget(makeLabel(tr("More accurate"), TextStyle::Caption));
    ends->addStretch();
    ends->addWidget(makeLabel(tr("Shorter masks"), TextStyle::Caption));
    QVBoxLayout* column = makeColumn(this, 0);
    column->addWidget(slider_);
    column->addLayout(ends);
    connect(slider_, &QSlider::valueChanged, this, &ReadCostSlider::moved);
    hide();
}

void ReadCostSlider::showOptions(const Options& preset, const Options& changes) {
    presetCost_ = readCostIn(preset);
    setVisible(presetCost_ > 0);
    if (presetCost_ > 0) {
        const double doublings = std::log2(readCostIn(preset.with(changes)) / presetCost_);
        const QSignalBlocker quiet(slider_);
        slider_->setValue(qRound(std::clamp<double>(doublings, fewestDoublings, mostDoublings)));
    }
}

Options ReadCostSlider::appliedTo(const Options& changes) const {
    const int doublings = slider_->value();
    return doublings == 0 ? removedFrom(changes) : changes.with({{readCostKey, std::ldexp(presetCost_, doublings)}});
}

Options ReadCostSlider::removedFrom(const Options& changes) const {
    Options others;
    for (const auto& [key, value] : changes.values()) {
        if (key != readCostKey || presetCost_ == 0) {
            others.set(key, value);
        }
    }
    return others;
}

} // namespace tabscope::ui
