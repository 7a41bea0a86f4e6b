#pragma once

#include "ui/controls/banner.h"

#include <QStackedWidget>

class QProgressBar;

namespace tabscope::ui {

/// Shows its content, or else an empty, busy or error notice.
class StateView : public QStackedWidget {
    Q_OBJECT
public:
    StateView();

    void setContent(QWidget* content);
    void showContent();
    void showEmpty(const QString& iconName, const QString& title, const QString& text, const Offer& offer = {});
    /// With `cancel` there is a Cancel button.
    void showBusy(const QString& title, const std::function<void()>& cancel = {});
    void showError(const QString& title, const QString& text, const Offer& offer = {});
    /// A slot for JobRunner::progressed.
    void setProgress(const QString& stage, double fraction);

private:
    void showNotice(const QIcon& icon, const QString& title, const QString& text, const Offer& offer);

    IconLabel* icon_;
    QLabel* title_;
    QLabel* text_;
    QProgressBar* progress_;
    QPushButton* button_;
    Offer offer_;
};

} // namespace tabscope::ui
