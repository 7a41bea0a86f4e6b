#include "ui/pages/explain/trust/trust_strip.h"

#include "engine/explain/trust.h"
#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tabscope::ui {
namespace {

/// The check's finding in a few words. Its number is in the tooltip and on the Trust view.
QString shortText(const TrustCheck& check, const Verdict& verdict) {
    if (check.kind == CheckKind::Baseline && check.outcome == CheckOutcome::Passed &&
        verdict.outcome != Verdict::Outcome::ModelWins) {
        return TrustStrip::tr("Ties with baseline");
    }
    // By CheckKind, then by CheckOutcome.
    const std::array<QStringList, 4> findings{
        QStringList{TrustStrip::tr("Beats baseline"), TrustStrip::tr("Baseline is better"),
                    TrustStrip::tr("Like guessing"), TrustStrip::tr("Too few rows")},
        QStringList{TrustStrip::tr("Stable ranking"), TrustStrip::tr("Ranking varies"),
                    TrustStrip::tr("Unstable ranking"), TrustStrip::tr("Stability untested")},
        QStringList{TrustStrip::tr("Shuffle test agrees"), TrustStrip::tr("Shuffle test unclear"),
                    TrustStrip::tr("Shuffle test differs"), TrustStrip::tr("No shuffle test")},
        QStringList{TrustStrip::tr("Top columns matter"), TrustStrip::tr("Top columns weak"),
                    TrustStrip::tr("Top columns fail"), TrustStrip::tr("Too few columns")}};
    return findings.at(static_cast<int>(check.kind)).at(static_cast<int>(check.outcome));
}

} // namespace

QIcon iconOf(CheckOutcome outcome) {
    switch (outcome) {
    case CheckOutcome::Passed:
        return icon("evaluate", &Colours::good);
    case CheckOutcome::Doubtful:
        return icon("warning", &Colours::warning);
    case CheckOutcome::Failed:
        return icon("error", &Colours::bad);
    case CheckOutcome::NotChecked:
        break;
    }
    return icon("info");
}

TrustStrip::TrustStrip() : remark_(makeLabel({}, TextStyle::Muted)), verdict_(makeButton({})) {
    setAccessibleName(tr("Trust checks"));
    QHBoxLayout* row = makeRow(this, 0);
    row->addWidget(remark_);
    for (std::size_t check = 0; check < checkKeys.words.size(); ++check) {
        checks_.push_back(makeButton({}));
        setLook(checks_.back(), "segment");
        row->addWidget(checks_.back());
    }
    row->addSpacing(spacing::small);
    row->addWidget(verdict_);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setIconSize({20, 16});
        button->setCursor(Qt::PointingHandCursor);
        connect(button, &QPushButton::clicked, this, &TrustStrip::evidenceWanted);
    }
    showRemark({});
}

void TrustStrip::showReport(const TrustReport& report) {
    remark_->hide();
    const auto level = static_cast<int>(report.level());
    verdict_->setText(QStringList{tr("Trustworthy"), tr("Use with care"), tr("Untrustworthy")}[level]);
    verdict_->setIcon(iconOf(std::array{CheckOutcome::Passed, CheckOutcome::Doubtful, CheckOutcome::Failed}.at(level)));
    verdict_->setToolTip(plainToolTip(translated(report.sentence())));
    verdict_->show();
    for (std::size_t index = 0; index < checks_.size(); ++index) {
        const TrustCheck& check = report.checks[index];
        checks_[index]->setText(shortText(check, overallVerdict(report.comparisons)));
        checks_[index]->setIcon(iconOf(check.outcome));
        checks_[index]->setToolTip(plainToolTip(translated(check.question()) + '\n' + translated(check.sentence)));
        checks_[index]->setAccessibleDescription(translated(check.sentence));
        checks_[index]->show();
    }
}

void TrustStrip::showRemark(const QString& remark) {
    remark_->setText(remark);
    remark_->show();
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->hide();
    }
}

} // namespace tabscope::ui
