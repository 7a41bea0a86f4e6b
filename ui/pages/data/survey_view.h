#pragma once

#include "engine/workflows/prepare/survey.h"
#include "ui/controls/banner.h"
#include "ui/controls/state_view.h"

class QSortFilterProxyModel;
class QStandardItem;
class QStandardItemModel;
class QTableView;

namespace tabscope::ui {

class Document;
class JobRunner;
class PlotOrBarsFigure;

/// "Look before training": the columns by how much they say of the target, with their gaps and near-duplicates, and a
/// plot of the chosen one. It works only while it is in view.
class SurveyView : public StateView {
    Q_OBJECT

public:
    explicit SurveyView(Document& document);

    /// Lists only the columns whose names hold this text.
    void setSearch(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void start();
    void showSurvey(TableSurvey survey);
    QList<QStandardItem*> lineFor(const ColumnSurvey& column) const;
    void showColumn(const QModelIndex& line);

    Document& document_;
    bool isStale_ = true;
    TableSurvey survey_;
    JobRunner* surveying_;
    QStandardItemModel* lines_;
    QSortFilterProxyModel* found_;
    QTableView* list_;
    PlotOrBarsFigure* figure_;
    Banner* duplicates_;
};

} // namespace tabscope::ui
