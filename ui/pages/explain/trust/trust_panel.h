#pragma once

#include "ui/controls/state_view.h"

#include <array>

namespace tabscope {
struct ExplainData;
struct TrustReport;
} // namespace tabscope

namespace tabscope::ui {

class BarFigure;
class IconLabel;

/// Each trust check with its sentence and its evidence.
class TrustPanel : public StateView {
    Q_OBJECT
public:
    TrustPanel();

    void showReport(const ExplainData& explained, const TrustReport& report);

private:
    Banner* verdict_;
    std::array<BarFigure*, 4> figures_{};
    std::array<IconLabel*, 4> outcomes_{};
};

} // namespace tabscope::ui
