#include "ui/widgets/dialogs.h"

#include "ui/common/theme.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace tabscope {

namespace {

constexpr int longText = 800;

bool ask(QWidget* parent, const QString& headline, const QString& text, QDialogButtonBox* buttons) {
    QDialog dialog(parent);
    dialog.setAccessibleName(headline);
    dialog.setMinimumWidth(420);
    QVBoxLayout* column = makeColumn(&dialog, spacing::small);
    column->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::large);
    column->addWidget(makeParagraph(headline, TextStyle::Heading));
    QLabel* body = makeParagraph(text);
    body->setTextInteractionFlags(Qt::TextSelectableByMouse);
    column->addWidget(text.size() > longText ? static_cast<QWidget*>(makeScrollArea(body)) : body);
    column->addSpacing(spacing::medium);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

void inform(QWidget* parent, const QString& headline, const QString& text) {
    ask(parent, headline, text, new QDialogButtonBox(QDialogButtonBox::Close));
}

bool confirm(QWidget* parent, const QString& question, const QString& text, const QString& action) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(makeButton(action, ButtonStyle::Primary), QDialogButtonBox::AcceptRole);
    return ask(parent, question, text, buttons);
}

} // namespace tabscope
