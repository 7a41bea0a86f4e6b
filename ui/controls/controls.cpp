#include "ui/controls/controls.h"

#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/controls/paragraph.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>
#include <QSpinBox>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>
#include <QToolTip>
#include <QWheelEvent>

#include <algorithm>
#include <array>

namespace tabscope::ui {

namespace {

/// A control that lets the wheel scroll the page behind it, unless it has the focus.
template <class Control>
class WheelOnFocus : public Control {
public:
    WheelOnFocus() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { this->hasFocus() ? Control::wheelEvent(event) : event->ignore(); }
};

/// Ends a long choice in "…", where Qt would cut it off, and widens its list to show it whole.
class ComboBox : public WheelOnFocus<QComboBox> {
public:
    void showPopup() override {
        constexpr int widestList = 520;
        view()->setMinimumWidth(std::min(widestList, view()->sizeHintForColumn(0) + spacing::page));
        QComboBox::showPopup();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const int room =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
        if (fontMetrics().horizontalAdvance(option.currentText) <= room) {
            QComboBox::paintEvent(event);
            return;
        }
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideMiddle, room);
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

class DecimalBox : public WheelOnFocus<QDoubleSpinBox> {
public:
    QString textFromValue(double value) const override {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest);
    }
};

/// Under a style sheet, Qt's own header ignores its elide mode.
class ElidingHeader : public QHeaderView {
public:
    explicit ElidingHeader(Qt::Orientation orientation) : QHeaderView(orientation) { setSectionsClickable(true); }

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override {
        QHeaderView::initStyleOptionForIndex(option, section);
        const int size = orientation() == Qt::Horizontal ? sectionSize(section) : width();
        if (option->text.size() > 2) {
            option->text = fontMetrics().elidedText(option->text, Qt::ElideMiddle, size - 2 * spacing::small + 1);
        }
    }
};

template <class Layout>
Layout* makeLayout(QWidget* parent, int gap) {
    auto* layout = new Layout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    return layout;
}

} // namespace

void styleLabel(QLabel* label, TextStyle style) {
    constexpr std::array looks = {"body", "display", "title", "heading", "strong", "muted", "caption", "warning"};
    label->setTextFormat(Qt::PlainText);
    setLook(label, looks.at(static_cast<int>(style)));
}

QLabel* makeLabel(const QString& text, TextStyle style) {
    auto* label = new QLabel;
    styleLabel(label, style);
    label->setText(text);
    return label;
}

QLabel* makeParagraph(const QString& text, TextStyle style) {
    auto* label = new Paragraph;
    styleLabel(label, style);
    label->setText(text);
    return label;
}

QPushButton* makeButton(const QString& text, ButtonStyle style, const QString& iconName) {
    constexpr std::array looks = {"normal", "primary", "quiet"};
    constexpr std::array iconColours = {&Colours::muted, &Colours::onAccent, &Colours::accent};
    auto* button = new QPushButton(text);
    button->setProperty("look", looks.at(static_cast<int>(style)));
    button->setFocusPolicy(Qt::TabFocus);
    if (!iconName.isEmpty()) {
        button->setIcon(icon(iconName, iconColours.at(static_cast<int>(style))));
        button->setIconSize({20, 16});
    }
    return button;
}

QToolButton* makeIconButton(const QString& iconName, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(plainToolTip(name));
    button->setAccessibleName(name);
    return button;
}

QComboBox* makeComboBox(const QString& accessibleName) {
    auto* box = new ComboBox;
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setMaxVisibleItems(16);
    box->setItemDelegate(new QStyledItemDelegate(box));
    return box;
}

QSpinBox* makeSpinBox(int low, int high) {
    auto* box = new WheelOnFocus<QSpinBox>;
    box->setRange(low, high);
    return box;
}

QDoubleSpinBox* makeDecimalBox(double low, double high) {
    auto* box = new DecimalBox;
    box->setDecimals(6);
    box->setRange(low, high);
    return box;
}

QSlider* makeSlider(const QString& accessibleName, int low, int high) {
    auto* slider = new WheelOnFocus<QSlider>;
    slider->setAccessibleName(accessibleName);
    slider->setOrientation(Qt::Horizontal);
    slider->setRange(low, high);
    return slider;
}

QTableView* makeTableView(const QString& accessibleName) {
    auto* view = new QTableView;
    view->setHorizontalHeader(new ElidingHeader(Qt::Horizontal));
    view->setVerticalHeader(new ElidingHeader(Qt::Vertical));
    view->setAccessibleName(accessibleName);
    setLook(view, "table");
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setAlternatingRowColors(true);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + spacing::medium);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return view;
}

void fitColumns(QTableView* view, int narrowest, int widest) {
    const int fitted = view->model()->columnCount() - (view->horizontalHeader()->stretchLastSection() ? 1 : 0);
    for (int column = 0; column < fitted; ++column) {
        view->resizeColumnToContents(column);
        view->setColumnWidth(column, std::clamp(view->columnWidth(column) + spacing::medium, narrowest, widest));
    }
}

QProgressBar* makeProgressBar() {
    auto* bar = new QProgressBar;
    bar->setRange(0, 1000);
    bar->setTextVisible(false);
    bar->setAccessibleName(QCoreApplication::translate("tabscope::ui::Controls", "Progress"));
    return bar;
}

QScrollArea* makeScrollArea(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    return area;
}

QWidget* makeField(const QString& caption, QWidget* control, const QString& help) {
    auto* field = new QWidget;
    QVBoxLayout* column = makeColumn(field, spacing::tiny);
    column->addWidget(makeLabel(caption, TextStyle::Caption));
    column->addWidget(control);
    field->setToolTip(plainToolTip(help));
    control->setAccessibleName(caption);
    control->setAccessibleDescription(help);
    return field;
}

QVBoxLayout* makeColumn(QWidget* parent, int gap) {
    return makeLayout<QVBoxLayout>(parent, gap);
}

QHBoxLayout* makeRow(QWidget* parent, int gap) {
    return makeLayout<QHBoxLayout>(parent, gap);
}

void showHelp(QWidget& control) {
    constexpr int timeToReadMs = 60'000;
    const QWidget* owner = &control;
    while (owner->toolTip().isEmpty() && !owner->isWindow()) {
        owner = owner->parentWidget();
    }
    const QString text = owner->toolTip().isEmpty() ? plainToolTip(control.accessibleDescription()) : owner->toolTip();
    QToolTip::showText(control.mapToGlobal(QPoint(0, std::min(control.height() / 2, spacing::page))), text, &control,
                       {}, timeToReadMs);
}

std::optional<int> stepAlong(int key, Qt::Orientation direction, int from, int count) {
    const bool upright = direction == Qt::Vertical;
    const int page = std::max(1, count / 10);
    for (const auto& [its, step] : {std::pair{upright ? Qt::Key_Up : Qt::Key_Left, -1},
                                    {upright ? Qt::Key_Down : Qt::Key_Right, 1},
                                    {Qt::Key_PageUp, -page},
                                    {Qt::Key_PageDown, page},
                                    {Qt::Key_Home, -count},
                                    {Qt::Key_End, count}}) {
        if (key == its && count > 0) {
            return std::clamp(from + step, 0, count - 1);
        }
    }
    return std::nullopt;
}

void showReading(QWidget& chart, const QPoint& place, const QString& text) {
    chart.setAccessibleDescription(text);
    QToolTip::showText(chart.mapToGlobal(place), plainToolTip(text), &chart);
}

void setLook(QWidget* widget, const char* look) {
    if (widget->property("look") == look) {
        return;
    }
    widget->setProperty("look", look);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

} // namespace tabscope::ui
