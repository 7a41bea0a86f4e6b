#pragma once

#include "ui/controls/page.h"

class QGridLayout;

namespace tabscope::ui {

/// Where the work begins: a place to drop a file, the samples, and the recent files.
class StartPage : public Page {
    Q_OBJECT
public:
    StartPage();

signals:
    void browseRequested();
    void databaseRequested();
    void fileChosen(const QString& path);
    void sampleChosen(int index);

protected:
    void refresh() override;

private:
    QWidget* makeDropZone();
    QLayout* makeSamples();

    QLabel* recentHeading_;
    QGridLayout* recent_;
};

} // namespace tabscope::ui
