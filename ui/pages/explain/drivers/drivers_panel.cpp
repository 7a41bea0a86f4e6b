#include "ui/pages/explain/drivers/drivers_panel.h"

#include "engine/workflows/explain/drivers.h"
#include "ui/charts/bar_figure.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/document/job_runner.h"
#include "ui/pages/explain/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace tabscope::ui {

DriversPanel::DriversPanel()
    : job_(new JobRunner(this)),
      overview_(new BarFigure),
      class_(makeComboBox(tr("Class to find the drivers of"))),
      sentence_(makeParagraph({}, TextStyle::Strong)),
      evidence_(makeParagraph()),
      values_(new BarFigure) {
    setContent(makeContent());
    connect(&overview_->chart(), &BarChart::lineClicked, this, &DriversPanel::showDriver);
    connect(class_, &QComboBox::activated, this, &DriversPanel::measure);
    connect(job_, &JobRunner::progressed, this, &StateView::setProgress);
    connect(job_, &JobRunner::failed, this,
            [this](const QString& problem) { showError(tr("The drivers could not be found"), problem); });
}

QWidget* DriversPanel::makeContent() {
    class_->setMinimumContentsLength(14);
    overview_->addHeaderWidget(class_);
    overview_->chart().setCursor(Qt::PointingHandCursor);
    overview_->body()->addWidget(makeParagraph(translated(driversCaveat()), TextStyle::Caption));
    values_->explain({Term::Dependence});

    auto* words = new Card;
    words->body()->addWidget(sentence_);
    words->body()->addWidget(evidence_);
    auto* detail = new QWidget;
    QVBoxLayout* column = makeColumn(detail, spacing::small);
    column->addWidget(words);
    column->addWidget(values_, 1);

    auto* content = new QWidget;
    QHBoxLayout* row = makeRow(content, spacing::small);
    for (const auto& [part, share] : {std::pair<QWidget*, int>{overview_, 3}, {detail, 2}}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        row->addWidget(part, share);
    }
    return content;
}

void DriversPanel::showDrivers(std::shared_ptr<const ExplainData> explained) {
    if (explained == data_) {
        return;
    }
    data_ = std::move(explained);
    class_->clear();
    class_->addItem(tr("All classes"));
    class_->addItems(Wording(*data_).classes());
    class_->setVisible(data_->classes() > 2);
    measure();
}

void DriversPanel::clear() {
    job_->cancel();
    data_ = nullptr;
}

void DriversPanel::measure() {
    const std::optional<int> chosen =
        class_->currentIndex() > 0 ? std::optional(class_->currentIndex() - 1) : std::nullopt;
    // The bars stay while another class is measured, so that the box keeps the focus.
    if (!class_->hasFocus()) {
        showBusy(tr("Finding the main drivers"), [this] {
            job_->cancel();
            showEmpty("explain", tr("Cancelled"), tr("The drivers were not found."),
                      {tr("Try again"), [this] { measure(); }});
        });
    }
    job_->start([explained = data_, chosen](Job& job) { return findDrivers(*explained, job, chosen); },
                [this](std::vector<Driver> drivers) {
                    drivers_ = std::make_shared<const std::vector<Driver>>(std::move(drivers));
                    if (drivers_->empty()) {
                        showEmpty("explain", tr("No drivers were found"), translated(whyNoDrivers()));
                        return;
                    }
                    overview_->setBars(driverBars(*data_, *drivers_));
                    showDriver(0);
                    showContent();
                });
}

void DriversPanel::showDriver(int index) {
    const Driver& driver = drivers_->at(index);
    overview_->chart().markLine(index);
    sentence_->setText(translated(driver.sentence));
    evidence_->setText(translated(describeEvidence(*data_, driver)));
    values_->setBars(driverGroupBars(*data_, driver));
}

} // namespace tabscope::ui
