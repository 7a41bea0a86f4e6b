#pragma once

#include "ui/controls/page.h"

#include <optional>

namespace tabscope {
struct TableSource;
} // namespace tabscope

namespace tabscope::ui {

class Document;
class Job;
class JobRunner;
class ProjectStore;
class TrainingQueue;
struct SavedWork;

/// Opens and saves things for the user, asking where that is needed.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(Document& document, ProjectStore& store, TrainingQueue& queue, QWidget& window);

    /// `score` is offered each table that the user opens. It returns true if it has taken the table for scoring.
    void offerTablesTo(std::function<bool(const TableSource&)> score) { scoreTable_ = std::move(score); }

    void newProject();
    void browse();
    /// A table, a model or a project, judged by its content.
    void open(const QString& path);
    void connectToDatabase();
    void openSample(int index);
    /// The cells on the clipboard. If there are none, it says so.
    std::optional<TableSource> pastedTable();
    void openTable(const TableSource& source, const std::string& target = {});
    void browseForModel();
    void saveModel();
    /// A project with a name is always saved, so this asks only for one that has none.
    void saveProject();
    void saveProjectAs();
    void exportOnnx();
    void exportReport();
    /// Offers the newest work that has no name, if there is any.
    void offerUnsavedWork();
    /// Whether no training is going on, or the user agreed to end it.
    bool mayInterruptTraining(const QString& action);

signals:
    void pageRequested(tabscope::ui::PageId page);
    void notice(tabscope::ui::Tone tone, const QString& text, const tabscope::ui::Offer& offer = {});

private:
    /// In a saved project, asks first.
    bool mayReplaceTable(const TableSource& source);
    void openModel(const QString& path);
    void openProject(const QString& path);
    void takeUp(SavedWork work);
    void locateTable();
    /// Writes in the background, and says how it went.
    void write(const QString& path, std::function<void(Job&)> work, const std::function<void()>& done = {},
               const QString& remark = {});

    Document& document_;
    ProjectStore& store_;
    TrainingQueue& queue_;
    QWidget& window_;
    JobRunner* opening_;
    std::function<bool(const TableSource&)> scoreTable_;
};

} // namespace tabscope::ui
