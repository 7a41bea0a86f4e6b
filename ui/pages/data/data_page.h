#pragma once

#include "ui/controls/page.h"

class QComboBox;
class QTimer;

namespace tabscope {
struct ReadSettings;
} // namespace tabscope

namespace tabscope::ui {

class CheckList;
class Document;
class ReadingPanel;
class TableWorkbench;

/// Shows the table and its checks. The user can change how it is read, prepares it, and chooses the target.
class DataPage : public Page {
    Q_OBJECT
public:
    explicit DataPage(Document& document);

protected:
    void refresh() override;

private:
    void followReading();
    void readAgain(const ReadSettings& settings);
    void changeUndone(const std::string& key, bool isUndone);
    void showTable();
    void showChecks();
    void showFailure();
    void showTargetChoice(bool shown);

    Document& document_;
    QString failure_;
    QString checkedTable_;   ///< The path of the table that the Checks list is about.
    bool rereading_ = false; ///< The present or failed reading was started by a change on this page.
    QTimer* patience_;       ///< Delays the busy view, so that a quick second reading does not flash it.
    QWidget* targetChoice_;
    QComboBox* target_;
    QPushButton* confirm_;
    ReadingPanel* reading_;
    CheckList* checks_;
    StateView* body_;
    TableWorkbench* workbench_;
};

} // namespace tabscope::ui
