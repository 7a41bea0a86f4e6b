#include "ui/pages/evaluate/decide/slice_panel.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/state_view.h"
#include "ui/document/job_runner.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QStandardItemModel>
#include <QTableView>

namespace tabscope::ui {

namespace {

/// The first column holds the rule, and the others numbers.
QStandardItem* makeSliceItem(const Message& text, const Message& help, int column) {
    auto* item = new QStandardItem(translated(text));
    item->setToolTip(plainToolTip(translated(help)));
    item->setTextAlignment(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
    return item;
}

} // namespace

SlicePanel::SlicePanel()
    : Card(tr("Where it fails")),
      job_(new JobRunner(this)),
      by_(makeComboBox(tr("Rows to compare"))),
      state_(new StateView),
      finding_(makeParagraph({}, TextStyle::Body)),
      hint_(makeParagraph(tr("The highest error comes first. Click a line to explain its rows."), TextStyle::Caption)),
      lines_(new QStandardItemModel(this)),
      view_(makeTableView(tr("Slices"))) {
    by_->setMinimumContentsLength(24);
    addHeaderWidget(by_);
    view_->setModel(lines_);
    view_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->viewport()->setCursor(Qt::PointingHandCursor);

    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, spacing::small);
    column->addWidget(finding_);
    column->addWidget(hint_);
    column->addWidget(view_, 1);
    state_->setContent(content);
    body()->addWidget(state_, 1);

    connect(by_, &QComboBox::activated, this, &SlicePanel::analyse);
    for (const auto gesture : {&QTableView::clicked, &QTableView::activated}) {
        connect(view_, gesture, this, [this](const QModelIndex& line) { openLine(line.row()); });
    }
    connect(job_, &JobRunner::progressed, state_, &StateView::setProgress);
    connect(job_, &JobRunner::failed, this,
            [this](const QString& text) { state_->showError(tr("The slices could not be scored"), text); });
}

void SlicePanel::showRows(Subject subject) {
    if (subject_ && subject_->scored == subject.scored &&
        subject_->table.columnCount() == subject.table.columnCount()) {
        return;
    }
    subject_ = std::move(subject);
    offerColumns();
    analyse();
}

void SlicePanel::offerColumns() {
    const QVariant chosen = by_->currentData();
    by_->clear();
    by_->addItem(tr("Search for weak slices"));
    for (const Column& column : subject_->table.columns()) {
        by_->addItem(tr("By %1").arg(toQString(column.name())), toQString(column.name()));
    }
    by_->setCurrentIndex(std::max(by_->findData(chosen), 0));
    by_->setVisible(by_->count() > 1);
}

void SlicePanel::analyse() {
    if (subject_->table.columnCount() == 0) {
        job_->cancel();
        state_->showEmpty("evaluate", tr("The tested rows are not at hand"),
                          tr("Open the table that the model was trained on, or test it on a file."));
        return;
    }
    state_->showBusy(tr("Scoring the slices"), [this] {
        job_->cancel();
        state_->showEmpty("evaluate", tr("The search was cancelled"), {}, {tr("Search again"), [this] { analyse(); }});
    });
    job_->start(
        [subject = *subject_, by = by_->currentData().toString().toStdString()](Job& job) {
            const auto& [model, table, scored, undone] = subject;
            return by.empty() ? findWeakSlices(model, table, *scored, {.undone = undone}, job)
                              : scoreByColumn(model, table, *scored, by, job);
        },
        [this](SliceReport report) { draw(std::move(report)); });
}

void SlicePanel::draw(SliceReport report) {
    finding_->setText(translated(describeSearch(report)));
    hint_->setVisible(!report.slices.empty());
    const SliceTable table = tabulate(report);
    lines_->clear();
    for (int column = 0; column < std::ssize(table.headings); ++column) {
        const auto& [name, help] = table.headings[column];
        lines_->setHorizontalHeaderItem(column, makeSliceItem(name, help, column));
        for (int line = 0; line < std::ssize(table.lines); ++line) {
            const Message& cell = table.lines[line][column];
            lines_->setItem(line, column, makeSliceItem(cell, column == 0 ? cell : Message(), column));
        }
        QFont bold = view_->font();
        bold.setWeight(QFont::DemiBold);
        lines_->item(lines_->rowCount() - 1, column)->setFont(bold);
    }
    fitColumns(view_, 60, 160);
    view_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    slices_ = std::move(report.slices);
    state_->showContent();
}

void SlicePanel::openLine(int line) {
    if (line < std::ssize(slices_)) {
        emit rowsChosen(slices_[line].rows, translated(slices_[line].rule));
    }
}

} // namespace tabscope::ui
