#include "ui/pages/explain/trust/trust_panel.h"

#include "engine/plots/trust_plots.h"
#include "engine/workflows/explain/explain.h"
#include "ui/charts/bar_figure.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/icon_label.h"
#include "ui/pages/explain/trust/trust_strip.h"

#include <QGridLayout>

namespace tabscope::ui {

TrustPanel::TrustPanel() : verdict_(new Banner) {
    verdict_->setDismissible(false);
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, spacing::small);
    auto* grid = new QGridLayout;
    grid->setSpacing(spacing::small);
    column->addWidget(verdict_);
    column->addLayout(grid, 1);
    const std::array terms{QList{Term::Baseline, Term::Loss}, QList{Term::Member, Term::Correlation},
                           QList{Term::Permutation, Term::Correlation}, QList{Term::Hiding}};
    // The two short charts go above the two that list every column.
    constexpr std::array cells{QPoint(0, 0), QPoint(0, 1), QPoint(1, 1), QPoint(1, 0)};
    for (std::size_t check = 0; check < figures_.size(); ++check) {
        figures_[check] = new BarFigure;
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
    const std::vector<plots::Bars> evidence = plots::trustBars(explained.model, report);
    for (std::size_t check = 0; check < figures_.size(); ++check) {
        figures_[check]->setBars(evidence[check]);
        outcomes_[check]->setIcon(iconOf(report.checks[check].outcome));
    }
    showContent();
}

} // namespace tabscope::ui
