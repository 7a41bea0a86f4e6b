#pragma once

#include <QList>

class QWidget;

namespace tabscope::ui {

/// The controls that Tab visits, in the order of the layouts, as the eye reads them. Left alone, Qt follows the order
/// in which they were made. Of a group of exclusive buttons only the chosen one is a stop.
QList<QWidget*> tabStops(QWidget& window);
/// Gives the focus to the next or the previous of those, and scrolls it into view.
void moveFocus(QWidget& window, bool forwards);

/// From now on, the control that has the focus wears a ring while the user works with the keyboard.
void showFocusRings();

} // namespace tabscope::ui
