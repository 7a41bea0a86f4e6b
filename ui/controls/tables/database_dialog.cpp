#include "ui/controls/tables/database_dialog.h"

#include "engine/formats/databases/address.h"
#include "engine/formats/read_table.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"
#include "ui/controls/segmented_control.h"
#include "ui/controls/state_view.h"
#include "ui/document/job_runner.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

#include <algorithm>

namespace tabscope::ui {

namespace {

constexpr auto lastAddressSetting = "database/address";
enum RowChoice { FromTable, FromQuery };

} // namespace

DatabaseDialog::DatabaseDialog(QWidget* parent, TableSource start)
    : QDialog(parent),
      start_(std::move(start)),
      listing_(new JobRunner(this)),
      mode_(new SegmentedControl({tr("Pick a table"), tr("Write a query")}, tr("Rows to read"))),
      tablesState_(new StateView),
      tables_(new QListWidget),
      query_(new QPlainTextEdit(toQString(start_.query))),
      open_(makeButton(tr("Open"), ButtonStyle::Primary)) {
    const bool isServer = start_.path.empty() || start_.isServer();
    const QString headline =
        isServer ? tr("Connect to PostgreSQL") : tr("Choose the rows of “%1”").arg(fromPath(start_.path.filename()));
    setAccessibleName(headline);
    setMinimumSize(640, isServer ? 540 : 460);
    tables_->setAccessibleName(tr("Tables"));
    tables_->setFrameShape(QFrame::NoFrame);
    tablesState_->setContent(tables_);
    query_->setAccessibleName(tr("Query"));
    query_->setFrameShape(QFrame::NoFrame);
    query_->setTabChangesFocus(true);
    query_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    query_->setPlaceholderText(QStringLiteral("SELECT * FROM customers WHERE joined >= '2024-01-01'"));
    mode_->setCurrent(start_.query.empty() ? FromTable : FromQuery);

    auto* card = new Card;
    card->body()->addWidget(tablesState_);
    card->body()->addWidget(query_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(open_, QDialogButtonBox::AcceptRole);

    QVBoxLayout* column = makeColumn(this, spacing::medium);
    column->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::large);
    column->addWidget(makeParagraph(headline, TextStyle::Heading));
    if (isServer) {
        column->addWidget(makeServerFields());
    }
    column->addWidget(mode_, 0, Qt::AlignLeft);
    column->addWidget(card, 1);
    column->addWidget(makeParagraph(isServer ? tr("The connection is read-only, and the password is never saved.")
                                             : tr("The file is opened read-only.")));
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(mode_, &SegmentedControl::chosen, this, &DatabaseDialog::showMode);
    connect(tables_, &QListWidget::currentRowChanged, this, &DatabaseDialog::enableButtons);
    connect(tables_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(query_, &QPlainTextEdit::textChanged, this, &DatabaseDialog::enableButtons);
    connect(listing_, &JobRunner::failed, this,
            [this](const QString& text) { tablesState_->showError(tr("The tables could not be listed"), text); });
    showMode();
    // A server is never contacted before the user has seen its address.
    if (isServer) {
        forgetTables();
        address_->setFocus();
    } else {
        listTables();
    }
}

QWidget* DatabaseDialog::makeServerFields() {
    address_ =
        new QLineEdit(start_.path.empty() ? QSettings().value(lastAddressSetting).toString() : fromPath(start_.path));
    address_->setPlaceholderText(QStringLiteral("postgresql://user@host:5432/database"));
    const auto known = start_.passwords.find("password");
    password_ = new QLineEdit(known != start_.passwords.end() ? toQString(known->second) : QString());
    password_->setEchoMode(QLineEdit::Password);
    connect_ = makeButton(tr("List tables"));
    connect(address_, &QLineEdit::textEdited, this, &DatabaseDialog::forgetTables);
    connect(address_, &QLineEdit::editingFinished, this, &DatabaseDialog::hideTypedPassword);
    connect(connect_, &QPushButton::clicked, this, [this] {
        mode_->setCurrent(FromTable);
        showMode();
        listTables();
    });

    auto* fields = new QWidget;
    QHBoxLayout* row = makeRow(fields, spacing::small);
    row->addWidget(makeField(tr("Address"), address_), 5);
    row->addWidget(makeField(tr("Password"), password_, tr("Leave it empty to use PGPASSWORD or ~/.pgpass.")), 2);
    row->addWidget(connect_, 0, Qt::AlignBottom);
    return fields;
}

bool DatabaseDialog::isWritingQuery() const {
    return mode_->current() == FromQuery;
}

bool DatabaseDialog::isComplete() const {
    const bool hasRows = isWritingQuery() ? !query_->toPlainText().trimmed().isEmpty() : tables_->currentRow() >= 0;
    return hasRows && (address_ == nullptr || database().isServer());
}

TableSource DatabaseDialog::database() const {
    if (address_ == nullptr) {
        return {.path = start_.path, .bytes = start_.bytes, .copy = start_.copy};
    }
    const QString typed = address_->text().trimmed();
    const bool lacksScheme = !typed.isEmpty() && !TableSource::file(toPath(typed)).isServer();
    TableSource server = TableSource::file(toPath(lacksScheme ? "postgresql://" + typed : typed));
    if (!password_->text().isEmpty()) {
        server.passwords.emplace("password", password_->text().toStdString());
    }
    return server;
}

TableSource DatabaseDialog::source() const {
    TableSource chosen = database();
    if (isWritingQuery()) {
        chosen.query = query_->toPlainText().trimmed().toStdString();
    } else if (const QListWidgetItem* item = tables_->currentItem()) {
        chosen.table = item->text().toStdString();
    }
    return chosen;
}

void DatabaseDialog::accept() {
    // A password may be hiding in an address that is not valid.
    if (isPostgresqlAddress(database().path.string())) {
        QSettings().setValue(lastAddressSetting, fromPath(database().path));
    }
    QDialog::accept();
}

void DatabaseDialog::hideTypedPassword() {
    if (const TableSource server = database(); server.passwords.size() == 1 && server.passwords.contains("password")) {
        address_->setText(fromPath(server.path));
        password_->setText(toQString(server.passwords.at("password")));
    }
}

void DatabaseDialog::forgetTables() {
    listing_->cancel();
    tables_->clear();
    tablesState_->showEmpty("table", tr("Not connected"), tr("Enter the server's address, then list its tables."));
    enableButtons();
}

void DatabaseDialog::listTables() {
    tables_->clear();
    tablesState_->showBusy(tr("Listing the tables"));
    listing_->start([source = database()](Job& job) { return tablesIn(source, job); },
                    [this](const std::vector<std::string>& names) { showTables(names); });
}

void DatabaseDialog::showTables(const std::vector<std::string>& names) {
    if (names.empty()) {
        tablesState_->showEmpty("table", tr("No tables"), tr("This database has no table that you may read."));
        return;
    }
    for (const std::string& name : names) {
        tables_->addItem(toQString(name));
    }
    const auto before = std::ranges::find(names, start_.table);
    tables_->setCurrentRow(before == names.end() ? 0 : static_cast<int>(before - names.begin()));
    tablesState_->showContent();
    if (!isWritingQuery()) {
        tables_->setFocus();
    }
}

void DatabaseDialog::showMode() {
    tablesState_->setVisible(!isWritingQuery());
    query_->setVisible(isWritingQuery());
    // After a click the user wants to type. The arrow keys leave the focus where it is.
    if (isWritingQuery() && !mode_->isAncestorOf(focusWidget())) {
        query_->setFocus();
    }
    enableButtons();
}

/// Return takes the next step, whichever that is.
void DatabaseDialog::enableButtons() {
    open_->setEnabled(isComplete());
    if (connect_ != nullptr) {
        connect_->setEnabled(database().isServer());
    }
    (connect_ == nullptr || isComplete() ? open_ : connect_)->setDefault(true);
}

} // namespace tabscope::ui
