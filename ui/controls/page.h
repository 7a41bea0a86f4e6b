#pragma once

#include "ui/controls/state_view.h"

#include <QWidget>

class QHBoxLayout;

namespace tabscope::ui {

enum class PageId { Start, Data, Train, Evaluate, Explain, Predict, Compare, Tune };

/// What every page has: a title with controls beside it, a strip for messages, and a StateView for its content.
class Page : public QWidget {
    Q_OBJECT
public:
    Banner& banner() const { return *banner_; }
    /// Calls `refresh` now if the page is visible, and otherwise when it is next shown.
    void invalidate();

signals:
    void pageRequested(tabscope::ui::PageId page);

protected:
    explicit Page(const QString& title);

    /// Brings the page up to date with the document.
    virtual void refresh() = 0;

    void setSubtitle(const QString& subtitle);
    /// Adds a control at the right end of the title's row.
    void addHeaderWidget(QWidget* widget);
    /// Give it the page's content with `setContent`.
    StateView& state() const { return *state_; }
    /// A button for an empty state or a message, which leads to another page.
    Offer goTo(const QString& text, PageId page);

    void showEvent(QShowEvent* event) override;

private:
    QLabel* subtitle_;
    QHBoxLayout* header_;
    Banner* banner_;
    StateView* state_;
    bool stale_ = true;
};

} // namespace tabscope::ui
