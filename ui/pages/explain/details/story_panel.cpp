#include "ui/pages/explain/details/story_panel.h"

#include "engine/explain/row_story.h"
#include "engine/workflows/explain/explain.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"
#include "ui/document/job_runner.h"
#include "ui/pages/explain/wording.h"

#include <QGridLayout>
#include <QLabel>

namespace tabscope::ui {
namespace {

QString cellInWords(const ExplainData& data, int row, int column) {
    constexpr int mostCharacters = 60;
    const QString value = toQString(data.table.column(column).text(data.tableRows[row])).left(mostCharacters);
    const QString name = Wording(data).column(column);
    return value.isEmpty() ? StoryPanel::tr("%1 is missing").arg(name) : StoryPanel::tr("%1 is %2").arg(name, value);
}

QString stepInWords(const ExplainData& data, int row, const RowStory::Step& step) {
    QStringList cells;
    for (const int column : step.columns) {
        cells << cellInWords(data, row, column);
    }
    const QString read = cells.join(StoryPanel::tr("; "));
    if (!step.reason) {
        return StoryPanel::tr("The model starts with the same columns for every row. Here, %1.").arg(read);
    }
    const QString reason = cellInWords(data, row, *step.reason);
    return cells.isEmpty() ? StoryPanel::tr("Because %1, it needs no other column at this step.").arg(reason)
                           : StoryPanel::tr("Because %1, it reads on: %2.").arg(reason, read);
}

} // namespace

StoryPanel::StoryPanel() : job_(new JobRunner(this)) {
    setAccessibleName(tr("The row's story"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void StoryPanel::showRow(const std::shared_ptr<const ExplainData>& explained, int row, std::optional<int> chosenClass) {
    const int output = explainedOutput(explained->predictions, row, chosenClass);
    job_->start([explained, row,
                 output](Job& /*job*/) { return tellStory(explained->subject, explained->inputs.row(row), output); },
                [this, explained, row, output](const RowStory& story) { draw(*explained, row, output, story); });
}

void StoryPanel::draw(const ExplainData& explained, int row, int output, const RowStory& story) {
    const Wording words(explained);
    auto* card = new Card(tr("%1, step by step").arg(words.row(row)));
    card->makeCompact();
    card->addHeaderWidget(makeLabel(words.outputName(output), TextStyle::Muted));
    auto* lines = new QGridLayout;
    lines->setHorizontalSpacing(spacing::medium);
    lines->setVerticalSpacing(spacing::small);
    lines->setColumnStretch(1, 1);
    const auto addLine = [&](const QString& title, const QString& text, double value) {
        const int line = lines->rowCount();
        const QString number = explained.classes() > 0 ? formatPercent(value) : formatNumber(value);
        lines->addWidget(makeLabel(title, TextStyle::Strong), line, 0, Qt::AlignTop);
        lines->addWidget(makeParagraph(text, TextStyle::Body), line, 1);
        lines->addWidget(makeLabel(number, TextStyle::Strong), line, 2, Qt::AlignTop | Qt::AlignRight);
    };

    addLine(tr("Start"), tr("Before it reads anything, the model expects the average."), story.start);
    int number = 0;
    std::size_t columnsRead = 0;
    for (const RowStory::Step& step : story.steps) {
        addLine(tr("Step %1").arg(++number), stepInWords(explained, row, step), step.output);
        columnsRead += step.columns.size();
    }
    card->body()->addLayout(lines);
    card->body()->addSpacing(spacing::small);
    card->body()->addWidget(makeParagraph(tr("%1. Columns read: %2 of %3. No other column can change this prediction.")
                                              .arg(words.outcome(explained.predicted(row), explained.actual[row]))
                                              .arg(columnsRead)
                                              .arg(explained.subject.columns())));
    card->body()->addStretch();
    setWidget(card);
}

} // namespace tabscope::ui
