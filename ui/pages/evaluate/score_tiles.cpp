#include "ui/pages/evaluate/score_tiles.h"

#include "engine/workflows/evaluate/evaluate.h"
#include "ui/common/scores.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/card.h"
#include "ui/controls/elided_label.h"
#include "ui/controls/help_button.h"

#include <QBoxLayout>

namespace tabscope::ui {

namespace {

QHBoxLayout* spread(QWidget* left, QWidget* right) {
    QHBoxLayout* row = makeRow(nullptr, spacing::tiny);
    row->addWidget(left, 1);
    row->addWidget(right);
    return row;
}

Card* makeTile(const Score& score, const std::vector<BaselineScores>& baselines, Task task) {
    const MetricInfo& info = metricInfo(score.metric);
    const QString value = score.value ? formatScore(score.metric, score.value) : ScoreTiles::tr("Undefined");
    auto* tile = new Card;
    tile->setAccessibleName(translated(info.label));
    tile->setAccessibleDescription(value + ". " + translated(info.help));
    tile->body()->setContentsMargins(spacing::large, spacing::medium, spacing::medium, spacing::medium);
    tile->body()->setSpacing(spacing::tiny / 2);
    auto* label = new ElidedLabel(translated(info.label));
    // A Japanese line is taller than a Latin one, and the tiles' scores must stay level.
    label->setFixedHeight(label->fontMetrics().height() + spacing::tiny);
    tile->body()->addWidget(label);
    tile->body()->addLayout(
        spread(new ElidedLabel(value, score.value ? TextStyle::Display : TextStyle::Heading),
               new HelpButton({{translated(info.label), translated(info.help)}, define(Term::Baseline)})));
    if (!score.value) {
        tile->body()->addWidget(makeParagraph(translated(score.whyUndefined), TextStyle::Caption));
    }
    for (auto rival = baselines.rbegin(); score.value && rival != baselines.rend(); ++rival) {
        const QString name = translated(rival->baseline->shortName(task));
        tile->body()->addLayout(
            spread(new ElidedLabel(name, TextStyle::Caption),
                   makeLabel(formatScore(score.metric, findScore(rival->scores, score.metric)), TextStyle::Caption)));
    }
    tile->body()->addStretch();
    return tile;
}

} // namespace

ScoreTiles::ScoreTiles() : row_(makeRow(this, spacing::medium)) {}

void ScoreTiles::showScores(const Evaluation& evaluation, Task task) {
    qDeleteAll(findChildren<Card*>());
    for (const Score& score : evaluation.scores) {
        Card* tile = makeTile(score, evaluation.baselines, task);
        row_->addWidget(tile, 1);
        tile->show();
    }
}

} // namespace tabscope::ui
