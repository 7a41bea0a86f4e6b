#pragma once

#include "ui/controls/analysis_view.h"

class QTableView;

namespace tabscope::ui {

class Card;
class ChangesModel;
class JobRunner;
struct ComparedRuns;

/// The rows for which a later run decides otherwise than the first.
class ChangesView : public AnalysisView {
    Q_OBJECT
public:
    ChangesView();

    void setRuns(const ComparedRuns& compared);

signals:
    void notice(tabscope::ui::Tone tone, const QString& text);

private:
    void exportRows();

    Card* card_;
    ChangesModel* model_;
    QTableView* view_;
    QPushButton* export_;
    JobRunner* exporting_;
};

} // namespace tabscope::ui
