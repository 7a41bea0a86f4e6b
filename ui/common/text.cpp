#include "ui/common/text.h"

#include "engine/core/digit_groups.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace tabscope::ui {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(tabscope::ui::Text)
};

const QString undefinedMark = QStringLiteral("–");

/// Why a file could not be used, in the words of the C library and of SQLite. Listed for the translators.
[[maybe_unused]] constexpr std::array commonCauses{
    QT_TRANSLATE_NOOP("tabscope::Message", "No such file or directory"),
    QT_TRANSLATE_NOOP("tabscope::Message", "Permission denied"),
    QT_TRANSLATE_NOOP("tabscope::Message", "Operation not permitted"),
    QT_TRANSLATE_NOOP("tabscope::Message", "Is a directory"),
    QT_TRANSLATE_NOOP("tabscope::Message", "Not a directory"),
    QT_TRANSLATE_NOOP("tabscope::Message", "No space left on device"),
    QT_TRANSLATE_NOOP("tabscope::Message", "Disk quota exceeded"),
    QT_TRANSLATE_NOOP("tabscope::Message", "File too large"),
    QT_TRANSLATE_NOOP("tabscope::Message", "File name too long"),
    QT_TRANSLATE_NOOP("tabscope::Message", "Read-only file system"),
    QT_TRANSLATE_NOOP("tabscope::Message", "Input/output error"),
    QT_TRANSLATE_NOOP("tabscope::Message", "database or disk is full"),
    QT_TRANSLATE_NOOP("tabscope::Message", "disk I/O error"),
    QT_TRANSLATE_NOOP("tabscope::Message", "unable to open database file"),
    QT_TRANSLATE_NOOP("tabscope::Message", "attempt to write a readonly database")};

std::string lookUp(const std::string& english) {
    // lupdate loses track of the namespace in a few of the engine's files, and files their messages without it.
    const QString text = QCoreApplication::translate("tabscope::Message", english.c_str());
    const QString found = text == toQString(english) ? QCoreApplication::translate("Message", english.c_str()) : text;
    return found.toStdString();
}

/// The C locale has no digit groups, and is what a bare system reports.
QLocale readableLocale() {
    const QLocale locale;
    return locale.language() == QLocale::C ? QLocale(QLocale::English) : locale;
}

} // namespace

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

QString fromPath(const std::filesystem::path& path) {
    return QString::fromUtf8(path.u8string().c_str());
}

std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

QString translated(const Message& message) {
    const Message grouped =
        withCountsSpelled(message, [](long long count) { return formatCount(count).toStdString(); });
    return toQString(grouped.textIn([](const std::string& pattern) { return lookUp(pattern); }));
}

QString currentErrorText() {
    try {
        throw;
    } catch (const Error& error) {
        return translated(error.message());
    } catch (const std::bad_alloc&) {
        return Text::tr("There is not enough memory. Close other programs, or use fewer rows or a smaller model.");
    } catch (const std::exception& error) {
        return Text::tr("Something unexpected went wrong: %1").arg(toQString(error.what()));
    }
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

QString formatCount(long long count) {
    return readableLocale().toString(count);
}

QString formatRows(long long count) {
    return count == 1 ? Text::tr("1 row") : Text::tr("%1 rows").arg(formatCount(count));
}

QString formatColumns(long long count) {
    return count == 1 ? Text::tr("1 column") : Text::tr("%1 columns").arg(formatCount(count));
}

QString formatNumber(double value, int digits) {
    if (std::isnan(value)) {
        return undefinedMark;
    }
    const double size = std::abs(value);
    if (size == 0 || size < 1e-4 || size >= 1e12) {
        return readableLocale().toString(value, 'g', digits);
    }
    const int wholeDigits = static_cast<int>(std::floor(std::log10(size))) + 1;
    return readableLocale().toString(value, 'f', std::max(0, digits - wholeDigits));
}

QString formatFixed(double value, int decimals) {
    const bool roundsToZero = std::abs(value) < 0.5 * std::pow(10, -decimals); // It must not show as -0.
    return std::isnan(value) ? undefinedMark : readableLocale().toString(roundsToZero ? 0 : value, 'f', decimals);
}

QString formatPercent(double share, int decimals) {
    return std::isnan(share) ? undefinedMark : Text::tr("%1%").arg(formatFixed(share * 100, decimals));
}

QString formatDuration(double seconds) {
    const long whole = std::max(1L, std::lround(seconds));
    if (whole < 60) {
        return Text::tr("%1 s").arg(whole);
    }
    if (whole < 600 && whole % 60 != 0) {
        return Text::tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
    }
    const long minutes = (whole + 30) / 60;
    return minutes < 60 ? Text::tr("%1 min").arg(minutes) : Text::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

} // namespace tabscope::ui
