#include "ui/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QFont>

#include <algorithm>
#include <array>

namespace tabscope::ui {

namespace {

Colours lightColours() {
    return {.window = 0xf4f5f8,
            .surface = 0xffffff,
            .sunken = 0xeef0f4,
            .border = 0xdde0e7,
            .text = 0x1a1e27,
            .muted = 0x5f6778,
            .accent = 0x4557d6,
            .onAccent = 0xffffff,
            .good = 0x0f7b58,
            .warning = 0x9a6200,
            .bad = 0xc2372f};
}

Colours darkColours() {
    return {.window = 0x13151a,
            .surface = 0x1c1f26,
            .sunken = 0x272b34,
            .border = 0x323742,
            .text = 0xe8eaef,
            .muted = 0x9aa2b2,
            .accent = 0x8b9bff,
            .onAccent = 0x10132b,
            .good = 0x4cc79b,
            .warning = 0xe8b04a,
            .bad = 0xf4837a};
}

QColor disabledText(const Colours& colours) {
    return blend(colours.muted, colours.surface, 0.4);
}

QPalette paletteOf(const Colours& colours) {
    QPalette palette(colours.surface, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, disabledText(colours));
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::AlternateBase, blend(colours.surface, colours.sunken, 0.45));
    palette.setColor(QPalette::ToolTipBase, colours.surface);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Mid, colours.border);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const Colours& colours, double fontPoints) {
    QFile file(":/theme.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const auto tint = [&](const QColor& colour) { return blend(colours.surface, colour, 0.12); };
    const std::initializer_list<std::pair<QString, QColor>> tokens = {
        {"window", colours.window},
        {"surface", colours.surface},
        {"sunken", colours.sunken},
        {"border", colours.border},
        {"outline", blend(colours.border, colours.muted, 0.3)},
        {"text", colours.text},
        {"muted", colours.muted},
        {"disabled", disabledText(colours)},
        {"accent", colours.accent},
        {"accent-hover", blend(colours.accent, colours.text, 0.18)},
        {"accent-tint", tint(colours.accent)},
        {"on-accent", colours.onAccent},
        {"good", colours.good},
        {"good-tint", tint(colours.good)},
        {"warning", colours.warning},
        {"warning-tint", tint(colours.warning)},
        {"bad", colours.bad},
        {"bad-tint", tint(colours.bad)}};
    for (const auto& [name, colour] : tokens) {
        sheet.replace('<' + name + '>', colour.name());
    }
    for (const auto& [name, scale] :
         {std::pair{"<caption>", 0.92}, {"<heading>", 1.08}, {"<title>", 1.55}, {"<display>", 2.1}}) {
        sheet.replace(name, QString::number(fontPoints * scale) + "pt");
    }
    return sheet;
}

std::array<QRgb, 256> viridisTable() {
    constexpr std::array<QRgb, 11> stops = {0x440154, 0x482475, 0x414487, 0x355f8d, 0x2a788e, 0x21918c,
                                            0x22a884, 0x44bf70, 0x7ad151, 0xbddf26, 0xfde725};
    std::array<QRgb, 256> table{};
    for (std::size_t entry = 0; entry < table.size(); ++entry) {
        const double position = entry * (stops.size() - 1.0) / (table.size() - 1);
        const std::size_t stop = std::min(static_cast<std::size_t>(position), stops.size() - 2);
        table[entry] = blend(stops[stop], stops[stop + 1], position - stop).rgb();
    }
    return table;
}

} // namespace

// Qt 6.4 does not report the colour scheme, so it is read off the palette that the platform starts with.
Theme::Theme() : systemIsDark_(QApplication::palette().window().color().lightness() < 128), colours_(lightColours()) {
    QApplication::setStyle("Fusion");
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family(), "Noto Sans CJK JP"});
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    QApplication::setFont(font);
}

Theme& Theme::instance() {
    static Theme theme;
    return theme;
}

void Theme::apply(Appearance appearance) {
    appearance_ = appearance;
    dark_ = appearance == Appearance::System ? systemIsDark_ : appearance == Appearance::Dark;
    colours_ = dark_ ? darkColours() : lightColours();
    // Clearing the style sheet first is faster: replacing it directly restyles a widget once for each ancestor.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(colours_));
    qApp->setStyleSheet(styleSheetOf(colours_, QApplication::font().pointSizeF()));
    emit changed();
}

const Colours& colours() {
    return Theme::instance().colours();
}

QColor seriesColour(int index) {
    // Okabe and Ito's hues, after the accent.
    constexpr std::array<QRgb, 7> others = {0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0x8c8c8c, 0xb5a900};
    constexpr std::array<double, 4> fading = {0, -0.35, 0.45, -0.62};
    const int place = index % 8;
    const QColor hue =
        place == 0 ? colours().accent : blend(others[place - 1], Qt::white, Theme::instance().isDark() ? 0.15 : 0);
    const double fade = fading[index / 8 % fading.size()];
    return fade < 0 ? blend(hue, colours().text, -fade) : blend(hue, colours().surface, fade);
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int first, int second) { return qRound(first + (second - first) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QRgb viridis(float position) {
    static const auto table = viridisTable();
    return table[position > 0 ? qRound(std::min(position, 1.0F) * 255) : 0];
}

} // namespace tabscope::ui
