#include "ui/pages/compare/comparison_table.h"

#include "engine/workflows/evaluate/compare.h"
#include "ui/common/scores.h"
#include "ui/common/text.h"
#include "ui/controls/controls.h"
#include "ui/document/run.h"
#include "ui/document/training_queue.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QStandardItemModel>
#include <QTableView>

#include <set>

namespace tabscope::ui {

namespace {

void embolden(QStandardItem* item) {
    QFont font = item->font();
    font.setWeight(QFont::DemiBold);
    item->setFont(font);
}

/// A setting's value in the words of the Train page. Columns' names and options' own choices stay as they are.
QString spell(const std::string& key, const std::string& value) {
    if (const auto task = taskKeys.find(value); task && key == "task") {
        return task == Task::Regression ? ComparisonTable::tr("Regression") : ComparisonTable::tr("Classification");
    }
    for (const ModelKind& kind : modelKinds()) {
        if (const Preset* preset = kind.findPreset(value); preset != nullptr && key == "preset") {
            return translated(preset->name);
        }
    }
    if (const auto split = splitKeys.find(value); split && key == "split") {
        return QStringList{ComparisonTable::tr("Stratified"), ComparisonTable::tr("By group"),
                           ComparisonTable::tr("By time")}
            .at(static_cast<int>(*split));
    }
    const bool namesColumns = key == "target" || key == "inputs" || key == "split-by" || key == "weights";
    if (!namesColumns && (value == "true" || value == "false")) {
        return value == "true" ? ComparisonTable::tr("On") : ComparisonTable::tr("Off");
    }
    return value.empty() ? "–" : toQString(value);
}

/// An option's help, if the setting is one.
QString helpFor(const std::string& key) {
    for (const ModelKind& kind : modelKinds()) {
        if (const auto option = std::ranges::find(kind.options, key, &OptionSpec::key); option != kind.options.end()) {
            return translated(option->help);
        }
    }
    return {};
}

} // namespace

ComparisonTable::ComparisonTable()
    : Figure(tr("Scores and settings")),
      cells_(new QStandardItemModel(this)),
      view_(makeTableView(title())),
      showsAll_(new QCheckBox(tr("Show all settings"))) {
    view_->setModel(cells_);
    view_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->horizontalHeader()->setStretchLastSection(true);
    explain({Term::RowSets, Term::Fingerprint});
    addHeaderWidget(showsAll_);
    setPicture(view_);
    connect(showsAll_, &QCheckBox::toggled, this, &ComparisonTable::fill);
}

void ComparisonTable::showRuns(std::vector<RunPtr> runs) {
    runs_ = std::move(runs);
    scores_.clear();
    for (const RunPtr& run : runs_) {
        scores_.push_back(run->test ? run->test->scores : Scores());
    }
    areShared_ = false;
    fill();
}

void ComparisonTable::showSharedScores(std::vector<Scores> scores) {
    scores_ = std::move(scores);
    areShared_ = true;
    fill();
}

FigureNumbers ComparisonTable::numbers() const {
    FigureNumbers numbers{{}, std::vector<std::vector<FigureNumbers::Value>>(cells_->rowCount())};
    for (int column = 0; column < cells_->columnCount(); ++column) {
        numbers.header << cells_->headerData(column, Qt::Horizontal).toString();
        for (int row = 0; row < cells_->rowCount(); ++row) {
            numbers.rows[row].emplace_back(cells_->index(row, column).data().toString());
        }
    }
    return numbers;
}

void ComparisonTable::fill() {
    cells_->clear();
    QStringList names{QString()};
    for (const RunPtr& run : runs_) {
        names << run->name;
    }
    cells_->setHorizontalHeaderLabels(names);
    if (!runs_.empty()) {
        addScores();
        addSettings();
    }
    fitColumns(view_, 96, 160);
    view_->resizeColumnToContents(0);
}

void ComparisonTable::addScores() {
    addHeading(areShared_ ? tr("On the same rows") : tr("Test scores"));
    std::set<Metric> metrics;
    QStringList times;
    for (const RunPtr& run : runs_) {
        times << (run->hasRecipe() ? formatDuration(run->seconds) : QString());
    }
    for (const Scores& scores : scores_) {
        for (const Score& score : scores) {
            metrics.insert(score.metric);
        }
    }
    for (const Metric metric : metrics) {
        const MetricInfo& info = metricInfo(metric);
        QStringList texts;
        std::optional<double> best;
        for (const Scores& scores : scores_) {
            const std::optional<double> value = findScore(scores, metric);
            texts << formatScore(metric, value);
            best = value && (!best || (*value > *best) == info.higherIsBetter) ? value : best;
        }
        addRow(translated(info.label), texts, translated(info.help));
        for (int run = 0; areShared_ && best && run < texts.size(); ++run) {
            if (texts[run] == formatScore(metric, best)) {
                embolden(cells_->item(cells_->rowCount() - 1, run + 1));
            }
        }
    }
    addRow(tr("Training time"), times);
}

void ComparisonTable::addSettings() {
    const bool showsAll = showsAll_->isChecked() || runs_.size() == 1;
    addHeading(showsAll ? tr("Settings") : tr("Settings that differ"));
    std::vector<TrainedModel> models;
    models.reserve(runs_.size());
    for (const RunPtr& run : runs_) {
        models.push_back(run->model);
    }
    for (const SettingRow& row : compareSettings(models)) {
        QStringList values;
        for (const std::string& value : row.values) {
            values << spell(row.key, value);
        }
        if (showsAll || row.differs()) {
            addRow(translated(row.label), values, helpFor(row.key));
        }
    }
}

void ComparisonTable::addHeading(const QString& text) {
    addRow(text, {});
    embolden(cells_->item(cells_->rowCount() - 1));
}

void ComparisonTable::addRow(const QString& label, const QStringList& values, const QString& help) {
    QList<QStandardItem*> items{new QStandardItem(label)};
    items[0]->setToolTip(plainToolTip(help));
    for (const QString& value : values) {
        items << new QStandardItem(value);
        items.back()->setToolTip(plainToolTip(value));
    }
    cells_->appendRow(items);
}

} // namespace tabscope::ui
