#include "ui/pages/explain/segments/segment_cards.h"

#include "engine/workflows/explain/segments.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace tabscope::ui {
namespace {

QWidget* makeKeyFigure(const QString& value, const QString& meaning) {
    auto* figure = new QWidget;
    QVBoxLayout* column = makeColumn(figure, 0);
    column->addWidget(makeLabel(value, TextStyle::Title));
    column->addWidget(makeParagraph(meaning, TextStyle::Caption));
    column->addStretch();
    return figure;
}

QLayout* makeKeyFigures(const ExplainData& data, const Segment& segment, bool hasRule) {
    const auto outcome = [&](double value) {
        return segment.outcomeClass ? formatPercent(value) : formatNumber(value);
    };
    const TargetCoding& target = data.model.target();
    const QString outcomeName =
        segment.outcomeClass
            ? SegmentCards::tr("%1 is %2").arg(toQString(target.name), toQString(target.classes[*segment.outcomeClass]))
            : SegmentCards::tr("Mean %1").arg(toQString(target.name));

    QHBoxLayout* row = makeRow(nullptr, spacing::medium);
    const auto add = [row](const QString& value, const QString& meaning) {
        row->addWidget(makeKeyFigure(value, meaning), 1);
    };
    add(formatCount(segment.rows),
        SegmentCards::tr("Rows (%1)").arg(formatPercent(1.0 * segment.rows / data.rows(), 0)));
    if (segment.actual) {
        add(outcome(*segment.actual), outcomeName);
    }
    add(outcome(segment.predicted),
        segment.actual ? SegmentCards::tr("Predicted") : SegmentCards::tr("Predicted: %1").arg(outcomeName));
    if (segment.error) {
        add(outcome(*segment.error),
            segment.outcomeClass ? SegmentCards::tr("Error rate") : SegmentCards::tr("Mean absolute error"));
    }
    if (hasRule) {
        add(formatPercent(segment.fit, 0), SegmentCards::tr("Fit of the rule"));
    }
    return row;
}

} // namespace

SegmentCards::SegmentCards() {
    setAccessibleName(tr("Segments"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void SegmentCards::showSegments(const ExplainData& explained, const MaskSummary& summary) {
    constexpr int cardsAcross = 2;
    const bool several = summary.segments.size() > 1;
    auto* cards = new QGridLayout;
    cards->setSpacing(spacing::medium);
    for (int index = 0; index < std::ssize(summary.segments); ++index) {
        const Segment& segment = summary.segments[index];
        auto* card = new Card(tr("Segment %1").arg(toQString(segment.name)));
        card->body()->addWidget(makeParagraph(translated(segment.description), TextStyle::Strong));
        card->body()->addLayout(makeKeyFigures(explained, segment, several));
        card->body()->addWidget(makeParagraph(translated(describeColumns(explained, segment))));
        card->body()->addStretch();
        if (several) {
            QPushButton* show = makeButton(tr("Show these rows"), ButtonStyle::Quiet, "filter");
            show->setAccessibleName(tr("Show the rows of segment %1").arg(toQString(segment.name)));
            connect(show, &QPushButton::clicked, this, [this, index] { emit segmentChosen(index); });
            card->addHeaderWidget(show);
        }
        cards->addWidget(card, index / cardsAcross, index % cardsAcross);
        cards->setColumnStretch(index % cardsAcross, 1);
    }

    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, spacing::small);
    column->addWidget(makeParagraph(translated(describeSegmentation(summary))));
    column->addLayout(cards);
    column->addStretch();
    setWidget(content);
}

} // namespace tabscope::ui
