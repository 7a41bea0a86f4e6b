#include "ui/common/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <utility>

namespace tabscope::ui {

namespace {

/// Loaded once and never unloaded, as a background job may be translating when the language changes.
struct Japanese {
    Japanese() {
        if (!own.load(":/translations/tabscope_ja.qm")) {
            qWarning("The Japanese translation is missing.");
        }
        if (!qt.load("qtbase_ja", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            qWarning("Qt's translations are not installed, so its file dialogs stay in English.");
        }
    }

    static Japanese& instance() {
        static Japanese translators;
        return translators;
    }

    QTranslator own;
    QTranslator qt;
};

Language inUse = Language::English;

} // namespace

void applyLanguage(Language language) {
    if (language == Language::System) {
        language = preferredLanguage(QLocale::system().uiLanguages());
    }
    if (std::exchange(inUse, language) == language) {
        return;
    }
    for (QTranslator* translator : {&Japanese::instance().qt, &Japanese::instance().own}) {
        language == Language::Japanese ? QCoreApplication::installTranslator(translator)
                                       : QCoreApplication::removeTranslator(translator);
    }
}

QString languageTag() {
    return inUse == Language::Japanese ? "ja" : "en";
}

Language preferredLanguage(const QStringList& tags) {
    for (const QString& tag : tags) {
        const QLocale::Language language = QLocale(tag).language();
        if (language == QLocale::Japanese || language == QLocale::English) {
            return language == QLocale::Japanese ? Language::Japanese : Language::English;
        }
    }
    return Language::English;
}

} // namespace tabscope::ui
