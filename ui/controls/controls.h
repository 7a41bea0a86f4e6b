#pragma once

#include <QString>

#include <optional>

class QComboBox;
class QDoubleSpinBox;
class QHBoxLayout;
class QLabel;
class QPoint;
class QProgressBar;
class QPushButton;
class QScrollArea;
class QSlider;
class QSpinBox;
class QTableView;
class QToolButton;
class QVBoxLayout;
class QWidget;

// Qt's own controls, in the application's look. Each belongs to the layout that it is added to.

namespace tabscope::ui {

enum class TextStyle { Body, Display, Title, Heading, Strong, Muted, Caption, Warning };
enum class ButtonStyle { Normal, Primary, Quiet };

/// Labels never read their text as HTML, so a user's text is safe in them.
void styleLabel(QLabel* label, TextStyle style);
QLabel* makeLabel(const QString& text = {}, TextStyle style = TextStyle::Body);
/// A label that wraps.
QLabel* makeParagraph(const QString& text = {}, TextStyle style = TextStyle::Muted);
QPushButton* makeButton(const QString& text, ButtonStyle style = ButtonStyle::Normal, const QString& iconName = {});
/// `name` is its tooltip and its accessible name.
QToolButton* makeIconButton(const QString& iconName, const QString& name);
/// Long items do not widen it, and it ignores the mouse wheel unless it has the focus.
QComboBox* makeComboBox(const QString& accessibleName);
QSpinBox* makeSpinBox(int low, int high);
/// Shows as many decimals as its value has, up to six.
QDoubleSpinBox* makeDecimalBox(double low, double high);
QSlider* makeSlider(const QString& accessibleName, int low, int high);
/// Whole rows are selected; there is no grid and no row header. Put it in a card.
QTableView* makeTableView(const QString& accessibleName);
/// Gives each column the width of its contents, within limits.
void fitColumns(QTableView* view, int narrowest, int widest);
/// A thin bar with no text; its maximum is 1000.
QProgressBar* makeProgressBar();
/// Scrolls `content` up and down when there is too little room.
QScrollArea* makeScrollArea(QWidget* content);
/// A control under its caption.
QWidget* makeField(const QString& caption, QWidget* control, const QString& help = {});

// Layouts with no margins. `parent` may be null.
QVBoxLayout* makeColumn(QWidget* parent, int gap);
QHBoxLayout* makeRow(QWidget* parent, int gap);

/// Shows the tooltip of a control, or of the nearest thing around it that has one, without the mouse.
void showHelp(QWidget& control);
/// Where an arrow, page, Home or End key takes a cursor among `count` items. `from` is -1 if it has no place yet.
/// Empty for any other key, and for the arrows across `direction`.
std::optional<int> stepAlong(int key, Qt::Orientation direction, int from, int count);
/// Describes the point under a chart's keyboard cursor, in a tooltip at `place` and to a screen reader.
void showReading(QWidget& chart, const QPoint& place, const QString& text);

/// Picks a widget's variant in resources/theme.qss.
void setLook(QWidget* widget, const char* look);

} // namespace tabscope::ui
