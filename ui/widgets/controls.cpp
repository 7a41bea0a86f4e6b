#include "ui/widgets/controls.h"

#include "ui/common/icons.h"
#include "ui/common/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>
#include <QWheelEvent>

#include <algorithm>
#include <array>

namespace tabscope {

namespace {

/// A control that lets the wheel scroll the page behind it, unless it has the focus.
template <class Control>
class Calm : public Control {
public:
    Calm() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { this->hasFocus() ? Control::wheelEvent(event) : event->ignore(); }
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
    QLabel* label = makeLabel(text, style);
    label->setWordWrap(true);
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
    auto* box = new Calm<QComboBox>;
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setMaxVisibleItems(16);
    box->setItemDelegate(new QStyledItemDelegate(box));
    return box;
}

QSpinBox* makeSpinBox(int low, int high) {
    auto* box = new Calm<QSpinBox>;
    box->setRange(low, high);
    return box;
}

QSlider* makeSlider(const QString& accessibleName, int low, int high) {
    auto* slider = new Calm<QSlider>;
    slider->setAccessibleName(accessibleName);
    slider->setOrientation(Qt::Horizontal);
    slider->setRange(low, high);
    return slider;
}

QTableView* makeTableView(const QString& accessibleName) {
    auto* view = new QTableView;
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
    bar->setAccessibleName(QProgressBar::tr("Progress"));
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

} // namespace tabscope
