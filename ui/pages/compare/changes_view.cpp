#include "ui/pages/compare/changes_view.h"

#include "engine/core/atomic_file.h"
#include "engine/formats/table_writer.h"
#include "engine/table/row_names.h"
#include "engine/workflows/monitor/changed_decisions.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"
#include "ui/document/job_runner.h"
#include "ui/pages/compare/compared_runs.h"

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace tabscope::ui {

struct FoundChanges {
    std::vector<Contender> contenders;
    Table table;
    RowNames names;
    ChangedDecisions changes;
    std::vector<std::filesystem::path> sources; ///< The runs' data files, which an export must not replace.
};

/// A line for each changed row: its name, and what each run decides.
class ChangesModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const std::shared_ptr<const FoundChanges>& found() const { return found_; }
    void setFound(std::shared_ptr<const FoundChanges> found) {
        beginResetModel();
        found_ = std::move(found);
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(found_->changes.rows.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(found_->contenders.size()) + 1;
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        if (role != Qt::DisplayRole || section >= columnCount({})) {
            return {};
        }
        return section == 0 ? ChangesView::tr("Row") : toQString(found_->contenders[section - 1].name);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole) {
            return {};
        }
        if (index.column() == 0) {
            return translated(found_->names.of(found_->changes.rows[index.row()]));
        }
        const int run = index.column() - 1;
        const Decision& decision = found_->changes.decisions[run][index.row()];
        if (decision.label < 0) {
            return formatNumber(decision.value);
        }
        const std::string& label = found_->contenders[run].model.target().classes[decision.label];
        return toQString(label) + QStringLiteral(" · ") + formatPercent(decision.value, 0);
    }

private:
    std::shared_ptr<const FoundChanges> found_ = std::make_shared<FoundChanges>();
};

namespace {

std::shared_ptr<const FoundChanges> findChangesAmong(const ComparedRuns& compared, Job& job) {
    FoundChanges found{compared.contenders(), compared.table(), RowNames(compared.table())};
    found.changes = findChangedDecisions(found.contenders, found.table, {}, job);
    for (const RunPtr& run : compared.runs) {
        found.sources.push_back(run->recipe.table.source.path);
        found.sources.push_back(run->recipe.testTable.value_or(TableOrigin()).source.path);
    }
    return std::make_shared<const FoundChanges>(std::move(found));
}

QString describeChanges(const ChangedDecisions& changes) {
    QStringList sentences;
    for (const Message& sentence : changes.sentences) {
        sentences << translated(sentence);
    }
    if (!changes.positive.empty() && !changes.rows.empty()) {
        sentences << ChangesView::tr("The percentages are the chances of “%1”.").arg(toQString(changes.positive));
    }
    return sentences.join(' ');
}

} // namespace

ChangesView::ChangesView()
    : card_(new Card(tr("Changed decisions"))),
      model_(new ChangesModel(this)),
      view_(makeTableView(card_->title())),
      export_(makeButton(tr("Export…"), ButtonStyle::Normal, "save")),
      exporting_(new JobRunner(this)) {
    view_->setModel(model_);
    view_->horizontalHeader()->setStretchLastSection(true);
    card_->makeCompact();
    card_->addHeaderWidget(export_);
    card_->body()->addWidget(view_, 1);
    setContent(card_);
    connect(export_, &QPushButton::clicked, this, &ChangesView::exportRows);
    connect(exporting_, &JobRunner::busyChanged, export_, &QWidget::setDisabled);
    connect(exporting_, &JobRunner::failed, this, [this](const QString& text) { emit notice(Tone::Bad, text); });
}

void ChangesView::setRuns(const ComparedRuns& compared) {
    if (compared.runs.size() < 2) {
        decline(tr("Tick at least two runs"), tr("The rows for which they decide differently are then listed here."));
        return;
    }
    if (compared.table().columnCount() == 0) {
        decline(tr("The table is not at hand"), tr("Open the table that one of these runs was trained on."));
        return;
    }
    const auto list = [this](std::shared_ptr<const FoundChanges> found) {
        card_->setCaption(describeChanges(found->changes));
        model_->setFound(std::move(found));
        fitColumns(view_, 110, 190);
        showContent();
    };
    plan(tr("Scoring every row with each run"), [compared, list](JobRunner& runner) {
        runner.start([compared](Job& job) { return findChangesAmong(compared, job); }, list);
    });
}

void ChangesView::exportRows() {
    const std::shared_ptr<const FoundChanges> found = model_->found();
    const QString filter = tr("CSV files (*.csv)") + ";;" + tr("Excel workbooks (*.xlsx)");
    const QString path = askFileToSave(this, tr("Export the changed decisions"), filter, tr("changed-decisions"));
    if (path.isEmpty()) {
        return;
    }
    exporting_->start(
        [found, output = toPath(path)](Job& job) {
            for (const std::filesystem::path& source : found->sources) {
                refuseToOverwrite(output, source);
            }
            const std::unique_ptr<TableWriter> writer = openTableWriter(output);
            writeChangedDecisions(found->changes, found->contenders, found->table, *writer);
            job.throwIfCancelled();
            writer->commit();
        },
        [this, found, path] {
            const QString rows = formatRows(std::ssize(found->changes.rows));
            emit notice(Tone::Good, tr("Exported %1 to %2.").arg(rows, QFileInfo(path).fileName()));
        });
}

} // namespace tabscope::ui
