#pragma once

#include "engine/core/check.h"
#include "engine/core/rows.h"
#include "engine/table/table.h"
#include "ui/controls/page.h"

#include <functional>
#include <memory>

namespace tabscope {
struct Evaluation;
struct Stakes;
} // namespace tabscope

namespace tabscope::ui {

class CheckList;
class ClassifierView;
class Document;
class JobRunner;
class RegressionView;
class ScoreTiles;
class SegmentedControl;
class SlicePanel;
class WorthPanel;
struct RowLinks;
struct Run;

/// The current run's verdict, scores, weak slices and worth: on its test rows, or on a file of the user's.
class EvaluatePage : public Page {
    Q_OBJECT
public:
    explicit EvaluatePage(Document& document);

    /// Scores a table that has the target, and shows that in place of the test rows.
    void testOn(const QString& path, const Undone& undone = {});

protected:
    void refresh() override;

private:
    struct FileTest {
        int run = 0;
        QString path;
        Undone undone;
        std::shared_ptr<const Evaluation> evaluation;
        Table table;
    };

    QWidget* makeContent();
    void showEvaluation(const Run& run, const std::shared_ptr<const Evaluation>& evaluation);
    void showScores(const Run& run, const std::shared_ptr<const Evaluation>& evaluation);
    void showChecks(const Evaluation& evaluation);
    bool canExplainRows(const Run& run) const;
    RowLinks rowLinks(const Run& run);
    /// Has the Explain page show some of the scored rows, given by their places in their table.
    void explainRows(const Rows& rows, const QString& name);
    void askForFile();
    void moveThreshold(double threshold);
    void setStakes(const Stakes& stakes);
    /// Changes the current run's threshold in the background, and the scores that depend on it.
    void rescore(const std::function<void(Run&)>& change);

    Document& document_;
    JobRunner* testing_;
    JobRunner* rescoring_;
    FileTest fileTest_;
    QPushButton* back_;
    QPushButton* testButton_;
    SegmentedControl* view_;
    QWidget* scores_;
    Banner* verdict_;
    CheckList* testChecks_; ///< About the run's own test rows.
    CheckList* fileChecks_;
    ScoreTiles* tiles_;
    ClassifierView* classifier_;
    RegressionView* regression_;
    SlicePanel* slices_;
    WorthPanel* worth_;
};

} // namespace tabscope::ui
