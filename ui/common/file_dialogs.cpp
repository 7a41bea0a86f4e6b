#include "ui/common/file_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QSettings>

namespace tabscope::ui {

namespace {

constexpr auto folderSetting = "files/lastFolder";

QString chosenFile(QFileDialog& dialog) {
    dialog.resize(820, 500);
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) {
        return {};
    }
    QString path = dialog.selectedFiles().constFirst();
    QSettings().setValue(folderSetting, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, QSettings().value(folderSetting).toString(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setOption(QFileDialog::HideNameFilterDetails); // There are too many to show.
    dialog.setNameFilter(filter);
    return chosenFile(dialog);
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName) {
    QFileDialog dialog(parent, title, QSettings().value(folderSetting).toString(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto followFilter = [&dialog](const QString& chosen) {
        dialog.setDefaultSuffix(chosen.section("*.", 1, 1).section(')', 0, 0).trimmed());
    };
    followFilter(filter);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    dialog.selectFile(QString(suggestedName).replace('/', '-'));
    return chosenFile(dialog);
}

QString tableFilePatterns() {
    return "*.csv *.tsv *.txt *.gz *.xlsx *.xls *.ods *.sav *.zsav *.dta *.sas7bdat *.sqlite *.sqlite3 *.db";
}

QString tableFileFilter() {
    return QCoreApplication::translate("tabscope::ui::FileDialogs", "Tables (%1);;All files (*)")
        .arg(tableFilePatterns());
}

} // namespace tabscope::ui
