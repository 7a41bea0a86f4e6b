#pragma once

#include "engine/formats/read_table.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QPushButton;
class QSpinBox;
class QStandardItemModel;
class QTableView;

namespace tabscope::ui {

class FoldOut;

/// One line on how a file was read. It unfolds to change each part, and to list the lines that were left out.
class ReadingPanel : public QWidget {
    Q_OBJECT
public:
    ReadingPanel();

    /// For a database, it offers to choose other rows. Call it before `setReading`.
    void setSource(const TableSource& source);
    /// `report` is null if the file could not be read.
    void setReading(const ReadSettings& settings, const ReadReport* report);
    const ReadSettings& settings() const { return settings_; }

signals:
    void settingsChosen(const tabscope::ReadSettings& settings);
    void sourceChosen(const tabscope::TableSource& source);

private:
    bool hasDatabase() const { return !source_.table.empty() || !source_.query.empty(); }
    QWidget* makeControls();
    void showChoices(const Dialect* detected);
    void showControlsThatApply(bool declaresColumns);
    void showSkipped(const std::vector<SkippedLines>& skipped);
    static QString summary(const ReadReport& report);
    void apply();

    TableSource source_;
    ReadSettings settings_;
    QComboBox* sheet_;
    QComboBox* encoding_;
    QComboBox* delimiter_;
    QComboBox* quote_;
    QSpinBox* skipLines_;
    QComboBox* header_;
    QComboBox* decimal_;
    QComboBox* dateOrder_;
    QCheckBox* keepAllRows_;
    QCheckBox* mergeSpellings_;
    QStandardItemModel* skipped_;
    QTableView* skippedView_;
    QPushButton* otherRows_;
    FoldOut* fold_;
};

} // namespace tabscope::ui
