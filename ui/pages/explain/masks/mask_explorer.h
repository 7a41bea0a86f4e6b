#pragma once

#include "ui/charts/colour_scale.h"

#include <QWidget>

#include <memory>

class QSplitter;

namespace tabscope {
struct Exploration;
struct TrustReport;
} // namespace tabscope

namespace tabscope::ui {

class DetailPane;
class ImportanceFigure;
class JobRunner;
class MaskFigure;
class RowControls;

/// The heatmaps, with the importance bars beside them and one row or column below. Every change of what they show
/// is computed in the background, while the last picture stays.
class MaskExplorer : public QWidget {
    Q_OBJECT
public:
    /// `controls` stands elsewhere on the page.
    explicit MaskExplorer(RowControls& controls);

    /// Begins anew, with the first exploration of other data.
    void start(std::shared_ptr<const Exploration> exploration);
    void showContributions(bool shown);
    void setTrust(std::shared_ptr<const TrustReport> trust);
    JobRunner& job() const { return *job_; }
    const std::shared_ptr<const Exploration>& exploration() const { return exploration_; }
    /// The colours of the masks.
    ColourScale scale() const;

signals:
    /// There is a new `exploration` of the same data.
    void explored();
    void failed(const QString& message);

private:
    /// `patient` is as in ExploreRequest.
    void explore(bool patient = false);
    void draw(std::shared_ptr<const Exploration> exploration);
    void showSelectedRow();

    std::shared_ptr<const Exploration> exploration_;
    int member_ = 0;
    bool contributions_ = false;
    RowControls& controls_;
    JobRunner* job_;
    MaskFigure* masks_;
    ImportanceFigure* importance_;
    DetailPane* details_;
    QSplitter* upAndDown_;
};

} // namespace tabscope::ui
