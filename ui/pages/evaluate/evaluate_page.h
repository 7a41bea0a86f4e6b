#pragma once

#include "engine/core/check.h"
#include "engine/core/rows.h"
#include "ui/controls/page.h"

#include <memory>

namespace tabscope {
struct Evaluation;
} // namespace tabscope

namespace tabscope::ui {

class CheckList;
class ClassifierView;
class Document;
class JobRunner;
class RegressionView;
class ScoreTiles;
struct RowLinks;
struct Run;

/// The current run's verdict, scores and plots: on its test rows, or on a file of the user's.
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
    };

    QWidget* makeContent();
    void showEvaluation(const Run& run, const std::shared_ptr<const Evaluation>& evaluation);
    void showChecks(const Evaluation& evaluation);
    bool canExplainRows(const Run& run) const;
    RowLinks rowLinks(const Run& run);
    /// Has the Explain page show some of the scored rows, given by their places in their table.
    void explainRows(const Rows& rows, const QString& name);
    void askForFile();
    void moveThreshold(double threshold);

    Document& document_;
    JobRunner* testing_;
    JobRunner* rescoring_;
    FileTest fileTest_;
    QPushButton* back_;
    QPushButton* testButton_;
    Banner* verdict_;
    CheckList* testChecks_; ///< About the run's own test rows.
    CheckList* fileChecks_;
    ScoreTiles* tiles_;
    ClassifierView* classifier_;
    RegressionView* regression_;
};

} // namespace tabscope::ui
