#include "app/flags/command_line.h"
#include "engine/core/version.h"
#include "ui/common/language.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menus.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace tabscope;
using namespace tabscope::ui;

int main(int argc, char* argv[]) try {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("tabscope");
    QApplication::setApplicationName("tabscope");
    QApplication::setApplicationDisplayName("TabScope");
    QApplication::setApplicationVersion(toQString(version()));
    applyLanguage(savedLanguage());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        MainWindow::tr("Trains TabNet and NODE on a table, and shows what they looked at."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("file", MainWindow::tr("A table, model or project to open."), "[file]");
    parser.process(application);

    Theme::instance().apply(savedAppearance());
    MainWindow window(trainCommand);
    window.show();
    if (const QStringList files = parser.positionalArguments(); !files.isEmpty()) {
        window.open(files.front());
    }
    return QApplication::exec();
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
