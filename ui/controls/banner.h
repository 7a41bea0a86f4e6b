#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;
class QToolButton;

namespace tabscope::ui {

class IconLabel;

enum class Tone { Note, Good, Warning, Bad };

/// Something that the user may do about a message. With no text there is no button.
struct Offer {
    QString text;
    std::function<void()> act;
};

/// A message in a tinted strip, which leaves the rest of the page in place. It is hidden until it has one.
class Banner : public QFrame {
    Q_OBJECT
public:
    Banner();

    void showMessage(Tone tone, const QString& text, const Offer& offer = {});
    QString text() const;
    void setDismissible(bool dismissible);

private:
    IconLabel* icon_;
    QLabel* text_;
    QPushButton* offerButton_;
    QToolButton* closeButton_;
    Offer offer_;
};

} // namespace tabscope::ui
