#pragma once

#include "ui/controls/state_view.h"

#include <memory>

class QComboBox;

namespace tabscope {
struct Driver;
struct ExplainData;
} // namespace tabscope

namespace tabscope::ui {

class BarFigure;
class JobRunner;

/// The main drivers as bars. Beside them, one driver in words, and the effect of each of its column's values.
class DriversPanel : public StateView {
    Q_OBJECT
public:
    DriversPanel();

    /// Does nothing if these are the rows that it already shows.
    void showDrivers(std::shared_ptr<const ExplainData> explained);
    void clear();

private:
    QWidget* makeContent();
    void measure();
    void showDriver(int index);

    std::shared_ptr<const ExplainData> data_;
    std::shared_ptr<const std::vector<Driver>> drivers_;
    JobRunner* job_;
    BarFigure* overview_;
    QComboBox* class_;
    QLabel* sentence_;
    QLabel* evidence_;
    BarFigure* values_;
};

} // namespace tabscope::ui
