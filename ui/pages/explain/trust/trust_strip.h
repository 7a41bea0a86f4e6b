#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace tabscope {
enum class CheckOutcome;
struct TrustReport;
} // namespace tabscope

namespace tabscope::ui {

/// The verdict and each check's finding, in one line. A click asks for the evidence.
class TrustStrip : public QWidget {
    Q_OBJECT
public:
    TrustStrip();

    void showReport(const TrustReport& report);
    /// Shows a remark, which may be empty, in place of a report.
    void showRemark(const QString& remark);

signals:
    void evidenceWanted();

private:
    QLabel* remark_;
    QPushButton* verdict_;
    std::vector<QPushButton*> checks_;
};

/// Its shape tells the outcome as well as its colour does.
QIcon iconOf(CheckOutcome outcome);

} // namespace tabscope::ui
