#include "ui/pages/explain/trust/trust_panel.h"

#include "engine/workflows/explain/explain.h"
#include "ui/charts/bar_figure.h"
#include "ui/charts/plot.h"
#include "ui/charts/series_order.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/icon_label.h"
#include "ui/pages/explain/trust/trust_strip.h"
#include "ui/pages/explain/wording.h"

#include <QGridLayout>

namespace tabscope::ui {
namespace {

QString formatAmount(double value) {
    return formatNumber(value, 3);
}

Bars lossBars(const ExplainData& data, const HeldOutLosses& losses) {
    const QString loss = data.classes() > 0 ? TrustPanel::tr("Log loss") : TrustPanel::tr("Mean squared error");
    Bars bars{.labelTitle = TrustPanel::tr("Model"), .series = {{loss}}, .format = formatAmount};
    const Task task = data.model.target().task();
    for (const auto& [name, rows] : {std::pair{toQString(data.model.kind().name), &losses.model},
                                     std::pair{translated(linearLearner().name(task)), &losses.linear},
                                     std::pair{translated(constantLearner().name(task)), &losses.constant}}) {
        if (rows->size() > 0) {
            bars.labels << name;
            bars.series.front().values.push_back(rows->mean());
        }
    }
    return bars;
}

Bars importanceBars(const ExplainData& data, const Importance& importance) {
    const std::vector<int> order = largestFirst(importance.mean());
    return {.labelTitle = TrustPanel::tr("Column"),
            .labels = inOrder(Wording(data).columns(), order),
            .series = {{TrustPanel::tr("Importance"), inOrder(importance.mean(), order)}},
            .format = formatShare};
}

Bars memberBars(const ExplainData& data, const Importance& importance) {
    const std::vector<int> order = largestFirst(importance.mean());
    Bars bars = importanceBars(data, importance);
    bars.low = {TrustPanel::tr("Lowest member"), inOrder(importance.lowest(), order)};
    bars.high = {TrustPanel::tr("Highest member"), inOrder(importance.highest(), order)};
    bars.whiskerName = TrustPanel::tr("From the lowest member to the highest");
    return bars;
}

Bars permutationBars(const ExplainData& data, const TrustReport& report) {
    Bars bars = importanceBars(data, report.importance);
    if (report.permutation.size() > 0) {
        bars.style = BarStyle::Paired;
        bars.series.push_back({TrustPanel::tr("By permutation"),
                               inOrder(permutationShares(report.permutation), largestFirst(report.importance.mean())),
                               1});
    }
    return bars;
}

Bars hidingBars(const ExplainData& data, const HidingCurve& curve) {
    Bars bars{.labelTitle = TrustPanel::tr("Columns hidden"),
              .style = BarStyle::Paired,
              .series = {{TrustPanel::tr("Mean change, hiding top columns"), curve.top},
                         {TrustPanel::tr("Hiding random columns"), curve.random, neutralColour}},
              .format = data.classes() > 0 ? formatShare : formatAmount};
    for (const int count : curve.hidden) {
        bars.labels << TrustPanel::tr("%1 hidden").arg(count);
    }
    return bars;
}

} // namespace

TrustPanel::TrustPanel() : verdict_(new Banner) {
    verdict_->setDismissible(false);
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, spacing::small);
    auto* grid = new QGridLayout;
    grid->setSpacing(spacing::small);
    column->addWidget(verdict_);
    column->addLayout(grid, 1);
    const QStringList titles{tr("Does the model beat a simple baseline?"), tr("Do the members agree on the ranking?"),
                             tr("Does permutation importance agree?"), tr("Does hiding the top columns matter most?")};
    const std::array terms{QList{Term::Baseline, Term::Loss}, QList{Term::Member, Term::Correlation},
                           QList{Term::Permutation, Term::Correlation}, QList{Term::Hiding}};
    // The two short charts go above the two that list every column.
    constexpr std::array cells{QPoint(0, 0), QPoint(0, 1), QPoint(1, 1), QPoint(1, 0)};
    for (int check = 0; check < titles.size(); ++check) {
        figures_[check] = new BarFigure(titles[check]);
        figures_[check]->explain(terms[check]);
        outcomes_[check] = new IconLabel(spacing::large + spacing::tiny);
        figures_[check]->addHeaderWidget(outcomes_[check]);
        figures_[check]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        grid->addWidget(figures_[check], cells[check].y(), cells[check].x());
    }
    grid->setRowStretch(0, 2);
    grid->setRowStretch(1, 3);
    setContent(content);
}

void TrustPanel::showReport(const ExplainData& explained, const TrustReport& report) {
    const Tone tone = std::array{Tone::Good, Tone::Warning, Tone::Bad}.at(static_cast<int>(report.level()));
    verdict_->showMessage(tone, (translated(report.sentence()) + ' ' + translated(report.remark)).trimmed());
    const std::array evidence{lossBars(explained, report.losses), memberBars(explained, report.importance),
                              permutationBars(explained, report), hidingBars(explained, report.hiding)};
    for (std::size_t check = 0; check < figures_.size(); ++check) {
        figures_[check]->setCaption(translated(report.checks[check].sentence));
        figures_[check]->setBars(evidence[check]);
        outcomes_[check]->setIcon(iconOf(report.checks[check].outcome));
    }
    showContent();
}

} // namespace tabscope::ui
