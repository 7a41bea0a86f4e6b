#pragma once

#include "ui/controls/page.h"

class QComboBox;
class QTimer;

namespace tabscope {
struct ReadSettings;
} // namespace tabscope

namespace tabscope::ui {

class Document;
class ReadingPanel;
class TableOverview;

/// Shows how the table was read, and lets the user put that right and choose the target.
class DataPage : public Page {
    Q_OBJECT
public:
    explicit DataPage(Document& document);

protected:
    void refresh() override;

private:
    void followReading();
    void readAgain(const ReadSettings& settings);
    void showTable();
    void showFailure();
    void showTargetChoice(bool shown);

    Document& document_;
    QString failure_;
    bool rereading_ = false; ///< The reading in progress, or the one that failed, has this page's settings.
    QTimer* patience_;       ///< A quick reading of the same file does not interrupt the page.
    QWidget* targetChoice_;
    QComboBox* target_;
    QPushButton* confirm_;
    ReadingPanel* reading_;
    StateView* body_;
    TableOverview* overview_;
};

} // namespace tabscope::ui
