#pragma once

#include <QStringList>

namespace tabscope::ui {

enum class Language { System, English, Japanese };

/// Installs the translations, Qt's own too. Text that is already on the screen stays as it is.
void applyLanguage(Language language);
/// The language in use, as a tag: "en" or "ja".
QString languageTag();
/// The first of a user's languages that the window speaks, or else English.
Language preferredLanguage(const QStringList& tags);

} // namespace tabscope::ui
