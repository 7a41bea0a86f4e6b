#pragma once

#include <QScrollArea>

#include <memory>
#include <optional>

namespace tabscope {
struct ExplainData;
struct RowStory;
} // namespace tabscope

namespace tabscope::ui {

class JobRunner;

/// For a readable model: what it read of one row at each step, and what it predicted after each.
class StoryPanel : public QScrollArea {
    Q_OBJECT
public:
    StoryPanel();

    void showRow(const std::shared_ptr<const ExplainData>& explained, int row, std::optional<int> chosenClass);
    JobRunner& job() const { return *job_; }

private:
    void draw(const ExplainData& explained, int row, int output, const RowStory& story);

    JobRunner* job_;
};

} // namespace tabscope::ui
