#include "ui/pages/explain/words/words_panel.h"

#include "engine/workflows/explain/word_effects.h"
#include "ui/charts/bar_figure.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/document/job_runner.h"

#include <QBoxLayout>

namespace tabscope::ui {

WordsPanel::WordsPanel() : job_(new JobRunner(this)), figures_{new BarFigure, new BarFigure} {
    auto* content = new QWidget;
    QHBoxLayout* row = makeRow(content, spacing::small);
    for (BarFigure* figure : figures_) {
        figure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        row->addWidget(figure, 1);
    }
    setContent(content);
    connect(job_, &JobRunner::progressed, this, &StateView::setProgress);
    connect(job_, &JobRunner::failed, this,
            [this](const QString& problem) { showError(tr("The words could not be measured"), problem); });
}

void WordsPanel::showWords(std::shared_ptr<const ExplainData> explained) {
    if (explained != data_) {
        data_ = std::move(explained);
        measure();
    }
}

void WordsPanel::clear() {
    job_->cancel();
    data_ = nullptr;
}

void WordsPanel::measure() {
    showBusy(tr("Finding the words that matter"), [this] {
        job_->cancel();
        showEmpty("explain", tr("Cancelled"), {}, {tr("Try again"), [this] { measure(); }});
    });
    job_->start([explained = data_](Job& job) { return findWordEffects(*explained, job); },
                [this](const std::vector<WordEffect>& words) {
                    if (words.empty()) {
                        showEmpty("explain", tr("No words to show"), translated(whyNoWords()));
                        return;
                    }
                    const std::array<plots::Bars, 2> bars = wordBars(*data_, words);
                    for (std::size_t side = 0; side < bars.size(); ++side) {
                        figures_[side]->setBars(bars[side]);
                        figures_[side]->setVisible(bars[side].lineCount() > 0);
                    }
                    showContent();
                });
}

} // namespace tabscope::ui
