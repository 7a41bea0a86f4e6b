#pragma once

#include "engine/learners/trained_model.h"
#include "ui/controls/card.h"

#include <array>
#include <optional>

class QSlider;

namespace tabscope::ui {

/// Moves a two-class model's threshold. It counts validation rows, so that the test rows steer nothing.
class ThresholdCard : public Card {
    Q_OBJECT
public:
    ThresholdCard();

    void showModel(const TrainedModel& model);

signals:
    void chosen(double threshold);

private:
    QWidget* makeSuggestions();
    void showCounts(double threshold);

    std::optional<TrainedModel> model_;
    QLabel* rule_;
    QSlider* slider_;
    std::array<QLabel*, 4> counts_{};
};

} // namespace tabscope::ui
