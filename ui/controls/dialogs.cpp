#include "ui/controls/dialogs.h"

#include "ui/common/theme.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTextBrowser>

namespace tabscope::ui {

namespace {

bool ask(QWidget* parent, const QString& headline, std::initializer_list<QWidget*> parts, QDialogButtonBox* buttons) {
    QDialog dialog(parent);
    dialog.setAccessibleName(headline);
    dialog.setMinimumWidth(460);
    QVBoxLayout* column = makeColumn(&dialog, spacing::small);
    column->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::large);
    column->addWidget(makeParagraph(headline, TextStyle::Heading));
    for (QWidget* part : parts) {
        column->addWidget(part);
    }
    column->addSpacing(spacing::medium);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted;
}

QTextBrowser* makeLongText(const QString& name) {
    auto* browser = new QTextBrowser;
    browser->setAccessibleName(name);
    browser->setMinimumSize(520, 360);
    browser->document()->setDocumentMargin(spacing::medium);
    return browser;
}

QDialogButtonBox* cancelOr(const QString& action) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(makeButton(action, ButtonStyle::Primary), QDialogButtonBox::AcceptRole);
    return buttons;
}

} // namespace

void inform(QWidget* parent, const QString& headline, const QString& text) {
    constexpr int longText = 500;
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
    if (text.size() > longText) {
        QTextBrowser* body = makeLongText(headline);
        body->setPlainText(text);
        ask(parent, headline, {body}, close);
    } else {
        QLabel* body = makeParagraph(text);
        body->setTextInteractionFlags(Qt::TextSelectableByMouse);
        ask(parent, headline, {body}, close);
    }
}

bool confirm(QWidget* parent, const QString& question, const QString& text, const QString& action) {
    return ask(parent, question, {makeParagraph(text)}, cancelOr(action));
}

std::optional<bool> confirmWithOption(QWidget* parent, const QString& question, const QString& text,
                                      const QString& option, const QString& action) {
    bool ticked = false;
    auto* box = new QCheckBox(option);
    QObject::connect(box, &QCheckBox::toggled, box, [&ticked](bool on) { ticked = on; });
    return ask(parent, question, {makeParagraph(text), box}, cancelOr(action)) ? std::optional(ticked) : std::nullopt;
}

void showDefinitions(QWidget* parent, const QString& headline, const QList<Definition>& definitions) {
    QTextBrowser* body = makeLongText(headline);
    body->setHtml(toHtml(definitions));
    ask(parent, headline, {body}, new QDialogButtonBox(QDialogButtonBox::Close));
}

} // namespace tabscope::ui
