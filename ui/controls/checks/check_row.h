#pragma once

#include "ui/controls/banner.h"

#include <array>
#include <string>
#include <vector>

namespace tabscope::ui {

/// One entry of a Checks list.
struct CheckLine {
    /// From the most urgent to the least.
    enum class Kind { Question, Warning, Corrected, TurnedOff, Note };

    Kind kind = Kind::Note;
    std::string id; ///< Stays the same when the entry is undone or redone, so that it keeps its place.
    QString seen;
    QString done;
    std::vector<Offer> offers; ///< At most two.

    bool needsAttention() const { return kind == Kind::Question || kind == Kind::Warning; }
};

/// Shows a CheckLine: an icon, what was seen above what was done, and the buttons.
class CheckRow : public QFrame {
public:
    CheckRow();

    void setLine(const CheckLine& line);

private:
    IconLabel* icon_;
    QLabel* seen_;
    QLabel* done_;
    std::array<QPushButton*, 2> buttons_{};
    std::vector<Offer> offers_;
};

} // namespace tabscope::ui
