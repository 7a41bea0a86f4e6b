#include "ui/pages/data/steps/step_list.h"

#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/elided_label.h"
#include "ui/controls/icon_label.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>

namespace tabscope::ui {
namespace {

QIcon stateIconOf(const StepReport& report) {
    if (!report.failure.empty()) {
        return icon("error", &Colours::bad);
    }
    return report.warnings.empty() ? icon("tick", &Colours::good) : icon("warning", &Colours::warning);
}

} // namespace

StepList::StepList() : area_(makeScrollArea(new QWidget)) {
    setAccessibleName(tr("Preparation steps"));
    body()->setContentsMargins(spacing::medium, spacing::tiny, spacing::small, spacing::tiny);
    body()->setSpacing(0);
    body()->addWidget(area_);
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
    // A new step is the last one, and should be in view.
    QScrollBar* bar = area_->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, bar, [bar](int /*least*/, int most) { bar->setValue(most); });
}

void StepList::setSteps(const SharedPreparedTable& prepared) {
    constexpr int mostLinesInView = 4;
    if (prepared == prepared_) {
        return;
    }
    prepared_ = prepared;
    setVisible(prepared != nullptr);
    const int count = prepared ? static_cast<int>(prepared->steps.size()) : 0;
    auto* lines = new QWidget;
    QVBoxLayout* column = makeColumn(lines, 0);
    for (int place = 0; place < count; ++place) {
        column->addWidget(makeLine(place));
    }
    area_->setWidget(lines);
    lines->setAutoFillBackground(false);
    area_->setFixedHeight(lines->sizeHint().height() * std::min(count, mostLinesInView) / std::max(count, 1));
}

QWidget* StepList::makeLine(int place) {
    const PreparationStep& step = prepared_->steps[place];
    const StepReport& report = prepared_->reports[place];
    QToolButton* change = makeIconButton("edit", tr("Change step %1").arg(place + 1));
    QToolButton* remove = makeIconButton("close", tr("Remove step %1").arg(place + 1));
    connect(change, &QToolButton::clicked, this, [this, place] { emit changeWanted(place); });
    connect(remove, &QToolButton::clicked, this, [this, place] { emit removalWanted(place); });

    auto* line = new QWidget;
    QHBoxLayout* row = makeRow(line, spacing::small);
    row->addWidget(new IconLabel(spacing::large, stateIconOf(report)));
    row->addWidget(makeLabel(QString::number(place + 1), TextStyle::Muted));
    row->addWidget(new ElidedLabel(translated(describeStep(step)).simplified()), 1);
    row->addWidget(
        makeLabel(report.failure.empty() ? translated(outcomeOf(step, report)) : tr("Failed"), TextStyle::Muted));
    row->addWidget(change);
    row->addWidget(remove);
    return line;
}

} // namespace tabscope::ui
