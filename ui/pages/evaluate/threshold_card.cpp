#include "ui/pages/evaluate/threshold_card.h"

#include "engine/scoring/classification.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/elided_label.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QSlider>

namespace tabscope::ui {

namespace {

constexpr double sliderSteps = 100;

} // namespace

ThresholdCard::ThresholdCard()
    : Card(tr("Threshold"), tr("It is saved with the model. The counts are of validation rows, so that the test rows "
                               "steer nothing.")),
      rule_(new ElidedLabel({}, TextStyle::Strong)),
      slider_(makeSlider(tr("Threshold"), 1, sliderSteps - 1)) {
    explain({Term::Threshold, Term::RowSets});
    addHeaderWidget(makeSuggestions());
    slider_->setTracking(false);
    QHBoxLayout* row = makeRow(nullptr, spacing::small);
    const QStringList names{tr("Found"), tr("Missed"), tr("False alarms"), tr("Rightly passed over")};
    for (int index = 0; index < names.size(); ++index) {
        counts_[index] = new ElidedLabel({}, TextStyle::Title);
        counts_[index]->setAccessibleName(names[index]);
        QVBoxLayout* column = makeColumn(nullptr, 0);
        column->addWidget(counts_[index]);
        column->addWidget(new ElidedLabel(names[index], TextStyle::Caption));
        row->addLayout(column, 1);
    }
    body()->addStretch();
    body()->addWidget(rule_);
    body()->addWidget(slider_);
    body()->addStretch();
    body()->addLayout(row);

    connect(slider_, &QSlider::sliderMoved, this, [this](int value) { showCounts(value / sliderSteps); });
    connect(slider_, &QSlider::valueChanged, this, [this](int value) {
        showCounts(value / sliderSteps);
        emit chosen(value / sliderSteps);
    });
}

void ThresholdCard::showModel(const TrainedModel& model) {
    model_ = model;
    if (!slider_->isSliderDown()) {
        const QSignalBlocker quiet(slider_);
        slider_->setValue(qRound(model.threshold() * sliderSteps));
        showCounts(model.threshold());
    }
}

QWidget* ThresholdCard::makeSuggestions() {
    auto* menu = new QMenu(this);
    for (const auto& [text, goal] : {std::pair{tr("Best Accuracy"), ThresholdGoal::Accuracy},
                                     {tr("Best Balanced Accuracy"), ThresholdGoal::BalancedAccuracy},
                                     {tr("Best F1"), ThresholdGoal::F1}}) {
        menu->addAction(text, this, [this, aim = goal] { emit chosen(bestThreshold(model_->outOfFold(), aim)); });
    }
    menu->addAction(tr("Even Odds (50%)"), this, [this] { emit chosen(0.5); });
    QPushButton* button = makeButton(tr("Set for"));
    setLook(button, "menu");
    button->setMenu(menu);
    return button;
}

void ThresholdCard::showCounts(double threshold) {
    rule_->setText(tr("Predict “%1” from a probability of %2")
                       .arg(toQString(model_->target().classes.back()), formatPercent(threshold, 0)));
    const Eigen::MatrixXd matrix = confusionMatrix(model_->outOfFold(), threshold);
    const std::array counts{matrix(1, 1), matrix(1, 0), matrix(0, 1), matrix(0, 0)};
    for (std::size_t index = 0; index < counts.size(); ++index) {
        counts_[index]->setText(formatCount(std::llround(counts[index])));
    }
}

} // namespace tabscope::ui
