#pragma once

#include "engine/learners/trained_model.h"
#include "ui/controls/card.h"

#include <optional>

class QSlider;

namespace tabscope::ui {

/// Moves a two-class model's threshold, and shows the precision and recall that result.
/// Its suggestions come from the validation rows, so that the test scores stay unbiased.
class ThresholdCard : public Card {
    Q_OBJECT
public:
    ThresholdCard();

    /// `scored` holds the rows that the rest of the page shows.
    void showModel(const TrainedModel& model, std::shared_ptr<const ScoredRows> scored);

signals:
    void chosen(double threshold);

private:
    QWidget* makeSuggestions();
    void showEffect(double threshold);

    std::optional<TrainedModel> model_;
    std::shared_ptr<const ScoredRows> scored_;
    QLabel* rule_;
    QSlider* slider_;
    QLabel* precision_;
    QLabel* recall_;
};

} // namespace tabscope::ui
