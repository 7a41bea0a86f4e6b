#pragma once

#include "ui/controls/card.h"

namespace tabscope::ui {

struct Run;

/// A finished run at a glance: its main scores and its verdict.
class ResultCard : public Card {
    Q_OBJECT
public:
    ResultCard();

    void showRun(const Run& run);

private:
    struct Headline {
        QLabel* value;
        QLabel* name;
    };

    std::vector<Headline> headlines_;
    QLabel* verdict_;
};

} // namespace tabscope::ui
