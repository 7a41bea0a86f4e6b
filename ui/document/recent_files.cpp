#include "ui/document/recent_files.h"

#include "ui/document/project_store.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QSettings>

namespace tabscope::ui {

namespace {

constexpr auto recentSetting = "files/recent";
constexpr int mostFiles = 8;

} // namespace

QStringList recentFiles() {
    QStringList paths = QSettings().value(recentSetting).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberFile(const QString& path) {
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue(recentSetting, paths.mid(0, mostFiles));
}

void forgetRecentFiles() {
    QSettings().remove(recentSetting);
}

FileLabel labelOf(const QString& path) {
    const QFileInfo file(path);
    if (!isUnsavedWork(path)) {
        return {file.fileName(), QDir::toNativeSeparators(file.path())};
    }
    const QString time = QLocale().toString(file.lastModified(), "d MMM, HH:mm");
    return {file.fileName().section('.', 0, -3), ProjectStore::tr("Unsaved work from %1").arg(time)};
}

} // namespace tabscope::ui
