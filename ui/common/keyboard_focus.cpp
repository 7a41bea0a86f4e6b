#include "ui/common/keyboard_focus.h"

#include "ui/common/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QButtonGroup>
#include <QLayout>
#include <QPainter>
#include <QPointer>
#include <QScrollArea>
#include <QSplitter>

namespace tabscope::ui {

namespace {

bool isTabStop(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    if (button != nullptr && button->group() != nullptr) {
        return button->isChecked();
    }
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
}

/// Walks the layouts. `focus` is listed even if Tab would skip it, so that its neighbours can be found.
struct StopCollector {
    const QWidget* focus = nullptr;
    QList<QWidget*> stops;

    void visit(const QLayout& layout) {
        for (int index = 0; index < layout.count(); ++index) {
            if (QLayoutItem* item = layout.itemAt(index); item->widget()) {
                visit(*item->widget());
            } else if (item->layout()) {
                visit(*item->layout());
            }
        }
    }

    void visit(QWidget& widget) {
        // A control that has just been hidden or disabled hands the focus on to its neighbour.
        const bool isUsable = widget.isVisible() && widget.isEnabled();
        if (!isUsable && !widget.isAncestorOf(focus)) {
            return;
        }
        if ((isUsable && isTabStop(widget)) || &widget == focus) {
            stops << &widget;
        }
        if (widget.layout()) {
            visit(*widget.layout());
            return;
        }
        if (const auto* splitter = qobject_cast<QSplitter*>(&widget)) {
            for (int index = 0; index < splitter->count(); ++index) {
                visit(*splitter->widget(index));
            }
            return;
        }
        for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (!child->isWindow()) {
                visit(*child);
            }
        }
    }
};

/// Lies over a control, just inside its edge.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* control) : QWidget(control) {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        fit();
        show();
    }

    void fit() { setGeometry(parentWidget()->rect()); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool isOnAccent = parentWidget()->property("look") == "primary";
        painter.setPen(QPen(isOnAccent ? colours().text : colours().accent, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 5, 5);
    }
};

class FocusWatcher : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        switch (event->type()) {
        case QEvent::KeyPress:
            usesKeyboard_ = true;
            break;
        case QEvent::MouseButtonPress:
            usesKeyboard_ = false;
            delete ring_;
            break;
        case QEvent::FocusIn:
            if (watched == QApplication::focusWidget()) {
                adorn(*QApplication::focusWidget());
            }
            break;
        case QEvent::FocusOut:
        case QEvent::Resize:
            if (ring_ && watched == ring_->parent()) {
                event->type() == QEvent::Resize ? ring_->fit() : delete ring_;
            }
            break;
        default:
            break;
        }
        return false;
    }

private:
    void adorn(QWidget& control) {
        delete ring_;
        // Menus and the lists of combo boxes mark their current item themselves.
        const bool isInList = control.window()->windowType() == Qt::Popup && control.inherits("QAbstractItemView");
        if (usesKeyboard_ && !isInList && (isTabStop(control) || control.inherits("QAbstractButton"))) {
            ring_ = new FocusRing(&control);
        }
    }

    QPointer<FocusRing> ring_;
    bool usesKeyboard_ = false;
};

} // namespace

QList<QWidget*> tabStops(QWidget& window) {
    StopCollector collector;
    collector.visit(window);
    return collector.stops;
}

void moveFocus(QWidget& window, bool forwards) {
    StopCollector collector{window.focusWidget()};
    collector.visit(window);
    const QList<QWidget*>& stops = collector.stops;
    if (stops.isEmpty()) {
        return;
    }
    const qsizetype at = stops.indexOf(window.focusWidget());
    QWidget* next = stops[forwards ? (at + 1) % stops.size() : (at > 0 ? at : stops.size()) - 1];
    next->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget* around = next->parentWidget(); around != nullptr; around = around->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(around); area && next->height() < area->viewport()->height()) {
            area->ensureWidgetVisible(next);
        }
    }
}

void showFocusRings() {
    static QPointer<FocusWatcher> watcher;
    if (!watcher) {
        watcher = new FocusWatcher(qApp);
        qApp->installEventFilter(watcher);
    }
}

} // namespace tabscope::ui
