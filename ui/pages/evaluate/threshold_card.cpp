#include "ui/pages/evaluate/threshold_card.h"

#include "engine/plots/classifier_plots.h"
#include "engine/scoring/validation_summary.h"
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
    : Card(tr("Threshold"), tr("It is saved with the model. “Optimise for” chooses it on validation rows.")),
      rule_(new ElidedLabel({}, TextStyle::Strong)),
      slider_(makeSlider(tr("Threshold"), 1, sliderSteps - 1)),
      precision_(new ElidedLabel({}, TextStyle::Title)),
      recall_(new ElidedLabel({}, TextStyle::Title)) {
    explain({Term::Threshold, Term::PrecisionRecall, Term::RowSets});
    addHeaderWidget(makeSuggestions());
    slider_->setTracking(false);
    QHBoxLayout* row = makeRow(nullptr, spacing::small);
    for (const auto& [value, name, meaning] :
         {std::tuple{precision_, tr("Precision"), tr("of the flagged rows are right")},
          std::tuple{recall_, tr("Recall"), tr("of the actual cases are found")}}) {
        value->setAccessibleName(name);
        QVBoxLayout* column = makeColumn(nullptr, 0);
        column->addWidget(new ElidedLabel(name));
        column->addWidget(value);
        column->addWidget(new ElidedLabel(meaning, TextStyle::Caption));
        row->addLayout(column, 1);
    }
    body()->addStretch();
    body()->addWidget(rule_);
    body()->addWidget(slider_);
    body()->addStretch();
    body()->addLayout(row);

    connect(slider_, &QSlider::sliderMoved, this, [this](int value) { showEffect(value / sliderSteps); });
    connect(slider_, &QSlider::valueChanged, this, [this](int value) {
        showEffect(value / sliderSteps);
        emit chosen(value / sliderSteps);
    });
}

void ThresholdCard::showModel(const TrainedModel& model, std::shared_ptr<const ScoredRows> scored) {
    model_ = model;
    scored_ = std::move(scored);
    if (!slider_->isSliderDown()) {
        const QSignalBlocker quiet(slider_);
        slider_->setValue(qRound(model.threshold() * sliderSteps));
        showEffect(model.threshold());
    }
}

QWidget* ThresholdCard::makeSuggestions() {
    auto* menu = new QMenu(this);
    for (const auto& [text, goal] : {std::pair{tr("Accuracy"), ThresholdGoal::Accuracy},
                                     {tr("Balanced Accuracy"), ThresholdGoal::BalancedAccuracy},
                                     {tr("F1"), ThresholdGoal::F1}}) {
        menu->addAction(text, this, [this, aim = goal] { emit chosen(bestThreshold(model_->validation(), aim)); });
    }
    menu->addAction(tr("Reset to 50%"), this, [this] { emit chosen(0.5); });
    QPushButton* button = makeButton(tr("Optimise for"));
    setLook(button, "menu");
    button->setMenu(menu);
    return button;
}

void ThresholdCard::showEffect(double threshold) {
    const std::vector<std::string>& classes = model_->target().classes;
    rule_->setText(tr("Predict “%1” when its probability is at least %2")
                       .arg(toQString(classes.back()), formatPercent(threshold, 0)));
    const plots::Cells counts = plots::confusionCells(*scored_, classes, threshold);
    precision_->setText(formatPercent(counts.columnShare(1, 1)));
    recall_->setText(formatPercent(counts.rowShare(1, 1)));
}

} // namespace tabscope::ui
