#pragma once

#include "ui/controls/state_view.h"

#include <array>
#include <memory>

namespace tabscope {
struct ExplainData;
}

namespace tabscope::ui {

class BarFigure;
class JobRunner;

/// The words of free-text columns that raise the prediction most, beside those that lower it.
class WordsPanel : public StateView {
    Q_OBJECT
public:
    WordsPanel();

    /// Measures the words, unless it shows those of these rows already.
    void showWords(std::shared_ptr<const ExplainData> explained);
    void clear();

private:
    void measure();

    std::shared_ptr<const ExplainData> data_;
    JobRunner* job_;
    std::array<BarFigure*, 2> figures_;
};

} // namespace tabscope::ui
