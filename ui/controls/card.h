#pragma once

#include "ui/common/glossary.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace tabscope::ui {

class HelpButton;

/// A raised panel. Its heading and caption show only when they have text.
class Card : public QFrame {
    Q_OBJECT
public:
    explicit Card(const QString& title = {}, const QString& caption = {});

    QString title() const;
    void setTitle(const QString& title);
    /// A plain explanation, under the heading.
    void setCaption(const QString& caption);
    /// Offers the meaning of the terms that the card uses, beside its heading.
    void explain(const QList<Term>& terms);
    /// Narrows the margins, for a page on which many cards share the height.
    void makeCompact();
    /// Adds a control at the right of the heading, before those that are there.
    void addHeaderWidget(QWidget* widget);
    /// Where the content goes.
    QVBoxLayout* body() const { return body_; }

private:
    QLabel* title_;
    HelpButton* help_;
    QLabel* caption_;
    QHBoxLayout* header_;
    QVBoxLayout* body_;
};

} // namespace tabscope::ui
