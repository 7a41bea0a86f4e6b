#include "ui/controls/tables/reading_panel.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"
#include "ui/controls/fold_out.h"
#include "ui/controls/tables/source_choice.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QTableView>

namespace tabscope::ui {

namespace {

/// A combo box's items hold their value as text. Automatic holds none, and Other asks for one.
using Choices = QList<std::pair<QString, QString>>;
constexpr int asksRole = Qt::UserRole + 1;

QString asText(char character) {
    return QChar::fromLatin1(character);
}

Choices delimiters() {
    return {{ReadingPanel::tr("Comma"), ","},
            {ReadingPanel::tr("Semicolon"), ";"},
            {ReadingPanel::tr("Tab"), "\t"},
            {ReadingPanel::tr("Spaces"), " "},
            {ReadingPanel::tr("Bar"), "|"}};
}

Choices encodings() {
    Choices choices;
    for (const char* name : {"UTF-8", "UTF-16LE", "UTF-16BE", "Shift_JIS", "windows-1252", "windows-1250",
                             "windows-1251", "ISO-8859-15", "macintosh", "EUC-JP", "GB18030", "Big5", "EUC-KR"}) {
        choices.emplace_back(name, name);
    }
    return choices;
}

QString labelOf(const Choices& choices, const QString& value) {
    const auto found = std::ranges::find(choices, value, &Choices::value_type::second);
    return found == choices.end() ? value : found->first;
}

template <class Value, class Spell>
QVariant variantOf(const std::optional<Value>& value, Spell spell) {
    return value ? QVariant(spell(*value)) : QVariant();
}

void offer(QComboBox& box, const Choices& choices, const QVariant& chosen, const QVariant& detected,
           bool other = false) {
    box.clear();
    box.addItem(detected.isValid() && !chosen.isValid()
                    ? ReadingPanel::tr("%1 (auto)").arg(labelOf(choices, detected.toString()))
                    : ReadingPanel::tr("Automatic"));
    for (const auto& [label, value] : choices) {
        box.addItem(label, value);
    }
    if (chosen.isValid() && box.findData(chosen) < 0) {
        box.addItem(chosen.toString(), chosen);
    }
    if (other) {
        box.addItem(ReadingPanel::tr("Other…"));
        box.setItemData(box.count() - 1, true, asksRole);
    }
    box.setCurrentIndex(chosen.isValid() ? box.findData(chosen) : 0);
    setLook(&box, chosen.isValid() ? "changed" : "normal");
}

std::optional<std::string> chosenText(QComboBox& box) {
    if (box.currentData(asksRole).toBool()) {
        const QString typed = QInputDialog::getText(&box, box.accessibleName(), box.accessibleDescription());
        return typed.isEmpty() ? std::nullopt : std::optional(typed.toStdString());
    }
    return box.currentData().isValid() ? std::optional(box.currentData().toString().toStdString()) : std::nullopt;
}

std::optional<char> chosenCharacter(QComboBox& box) {
    const std::optional<std::string> text = chosenText(box);
    return text && text->size() == 1 ? std::optional(text->front()) : std::nullopt;
}

} // namespace

ReadingPanel::ReadingPanel()
    : sheet_(makeComboBox({})),
      encoding_(makeComboBox({})),
      delimiter_(makeComboBox({})),
      quote_(makeComboBox({})),
      skipLines_(makeSpinBox(-1, 1'000'000)),
      header_(makeComboBox({})),
      decimal_(makeComboBox({})),
      dateOrder_(makeComboBox({})),
      keepAllRows_(new QCheckBox(tr("Keep rows that look like totals or notes"))),
      mergeSpellings_(new QCheckBox(tr("Take “Yes” and “yes” as one label"))),
      skipped_(new QStandardItemModel(0, 3, this)),
      skippedView_(makeTableView(tr("Lines left out"))),
      otherRows_(makeButton(tr("Change the table or query…"), ButtonStyle::Quiet)),
      fold_(new FoldOut({}, makeControls())) {
    QHBoxLayout* row = makeRow(this, spacing::small);
    row->addWidget(fold_, 1);
    row->addWidget(otherRows_, 0, Qt::AlignTop);
    otherRows_->hide();
    connect(otherRows_, &QPushButton::clicked, this, [this] {
        if (const std::optional<TableSource> chosen = askForDatabaseRows(window(), source_)) {
            emit sourceChosen(*chosen);
        }
    });
    setAccessibleName(tr("Reading"));
    for (QComboBox* box : {sheet_, encoding_, delimiter_, quote_, header_, decimal_, dateOrder_}) {
        connect(box, &QComboBox::activated, this, &ReadingPanel::apply);
    }
    connect(skipLines_, &QSpinBox::valueChanged, this, &ReadingPanel::apply);
    connect(keepAllRows_, &QCheckBox::clicked, this, &ReadingPanel::apply);
    connect(mergeSpellings_, &QCheckBox::clicked, this, &ReadingPanel::apply);
}

QWidget* ReadingPanel::makeControls() {
    skipLines_->setKeyboardTracking(false);
    decimal_->addItems({tr("Automatic"), tr("Point: 1.5"), tr("Comma: 1,5")});
    dateOrder_->addItems({tr("Automatic"), tr("Day first"), tr("Month first"), tr("Year first")});
    QHBoxLayout* fields = makeRow(nullptr, spacing::small);
    const auto add = [&](const QString& caption, QWidget* control, const QString& help) {
        fields->addWidget(makeField(caption, control, help), 1);
    };
    add(tr("Sheet"), sheet_, tr("The sheet of the workbook that holds the table."));
    add(tr("Encoding"), encoding_, tr("The name of the text's encoding, such as KOI8-R."));
    add(tr("Delimiter"), delimiter_, tr("The one character between cells."));
    add(tr("Quote"), quote_, tr("The character around cells that hold a delimiter."));
    add(tr("Lines to skip"), skipLines_, tr("How many lines are above the table."));
    add(tr("Header"), header_, tr("Whether the table's first line names its columns."));
    add(tr("Decimal mark"), decimal_, tr("Decides whether 1,234 is about one or about a thousand."));
    add(tr("Date order"), dateOrder_, tr("Decides whether 01/02/2024 is in January or February."));
    QHBoxLayout* switches = makeRow(nullptr, spacing::page);
    switches->addWidget(keepAllRows_);
    switches->addWidget(mergeSpellings_);
    switches->addStretch();

    skipped_->setHorizontalHeaderLabels({tr("Lines left out"), tr("Why"), tr("Text")});
    skippedView_->setModel(skipped_);
    skippedView_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    skippedView_->horizontalHeader()->setDefaultSectionSize(20 * fontMetrics().averageCharWidth());
    skippedView_->horizontalHeader()->setStretchLastSection(true);

    auto* card = new Card;
    card->body()->addLayout(fields);
    card->body()->addLayout(switches);
    card->body()->addWidget(skippedView_);
    return card;
}

void ReadingPanel::setSource(const TableSource& source) {
    source_ = source;
    otherRows_->setVisible(hasDatabase());
}

void ReadingPanel::setReading(const ReadSettings& settings, const ReadReport* report) {
    settings_ = settings;
    showChoices(report != nullptr ? &report->dialect : nullptr);
    showSkipped(report != nullptr ? report->skipped : std::vector<SkippedLines>());
    fold_->setTitle(report != nullptr ? summary(*report) : tr("Try other settings"));
}

void ReadingPanel::showChoices(const Dialect* detected) {
    const Dialect dialect = detected != nullptr ? *detected : Dialect();
    const auto ifDetected = [&](const QString& value) { return detected != nullptr ? QVariant(value) : QVariant(); };
    const auto yesOrNo = [](bool yes) { return QString(yes ? "yes" : "no"); };
    // After a failure the workbook's sheets stay on offer.
    if (detected != nullptr || !settings_.sheet) {
        Choices sheets;
        for (const std::string& name : dialect.sheets) {
            sheets.emplace_back(toQString(name), toQString(name));
        }
        offer(*sheet_, sheets, variantOf(settings_.sheet, toQString), ifDetected(toQString(dialect.sheet)));
    }
    offer(*encoding_, encodings(), variantOf(settings_.encoding, toQString),
          dialect.encoding.empty() ? QVariant() : ifDetected(toQString(dialect.encoding)), true);
    offer(*delimiter_, delimiters(), variantOf(settings_.delimiter, asText), ifDetected(asText(dialect.delimiter)),
          true);
    offer(*quote_, {{tr("Double"), "\""}, {tr("Single"), "'"}, {tr("None"), asText('\0')}},
          variantOf(settings_.quote, asText), ifDetected(asText(dialect.quote)));
    offer(*header_, {{tr("Yes"), "yes"}, {tr("No"), "no"}}, variantOf(settings_.header, yesOrNo),
          ifDetected(yesOrNo(dialect.header)));
    showControlsThatApply(dialect.declaresColumns || hasDatabase());
    const QSignalBlocker blocker(skipLines_);
    skipLines_->setSpecialValueText(detected != nullptr && !settings_.skipLines ? tr("%1 (auto)").arg(dialect.skipLines)
                                                                                : tr("Automatic"));
    skipLines_->setValue(settings_.skipLines.value_or(-1));
    decimal_->setCurrentIndex(static_cast<int>(settings_.format.decimal));
    dateOrder_->setCurrentIndex(static_cast<int>(settings_.format.dateOrder));
    keepAllRows_->setChecked(settings_.keepAllRows);
    mergeSpellings_->setChecked(settings_.mergeSpellings);
}

void ReadingPanel::showControlsThatApply(bool declaresColumns) {
    const bool workbook = sheet_->count() > 1;
    sheet_->parentWidget()->setVisible(workbook);
    encoding_->parentWidget()->setVisible(!workbook && !hasDatabase());
    for (const QWidget* control : {delimiter_, quote_}) {
        control->parentWidget()->setVisible(!workbook && !declaresColumns);
    }
    skipLines_->parentWidget()->setVisible(!declaresColumns);
    header_->parentWidget()->setVisible(!declaresColumns);
    keepAllRows_->setVisible(!declaresColumns);
}

void ReadingPanel::showSkipped(const std::vector<SkippedLines>& skipped) {
    constexpr int visibleRows = 3;
    skipped_->setRowCount(0);
    for (const SkippedLines& lines : skipped) {
        const QString first = formatCount(lines.first);
        skipped_->appendRow(
            {new QStandardItem(lines.last > lines.first ? tr("%1 to %2").arg(first, formatCount(lines.last)) : first),
             new QStandardItem(translated(describe(lines.reason))), new QStandardItem(toQString(lines.text))});
    }
    skippedView_->setVisible(!skipped.empty());
    skippedView_->setFixedHeight(skippedView_->verticalHeader()->defaultSectionSize() *
                                     (std::min(visibleRows, skipped_->rowCount()) + 1) +
                                 spacing::small);
}

QString ReadingPanel::summary(const ReadReport& report) {
    const Dialect& dialect = report.dialect;
    if (dialect.declaresColumns) {
        return tr("Read with the names and types that the source declares");
    }
    QStringList parts;
    if (dialect.isWorkbook()) {
        parts << tr("Sheet “%1”, one of %2").arg(toQString(dialect.sheet), QString::number(dialect.sheets.size()));
    } else {
        parts << tr("Read as %1").arg(toQString(dialect.encoding))
              << tr("Delimiter: %1").arg(labelOf(delimiters(), asText(dialect.delimiter)).toLower());
    }
    parts << (dialect.header ? tr("Header on line %1").arg(dialect.skipLines + 1) : tr("No header"));
    if (report.skippedLines > 0) {
        parts << tr("Lines left out: %1").arg(formatCount(report.skippedLines));
    }
    return parts.join(QStringLiteral("  ·  "));
}

void ReadingPanel::apply() {
    ReadSettings settings = settings_;
    settings.sheet = chosenText(*sheet_);
    settings.encoding = chosenText(*encoding_);
    settings.delimiter = chosenCharacter(*delimiter_);
    settings.quote = chosenCharacter(*quote_);
    settings.skipLines = skipLines_->value() < 0 ? std::nullopt : std::optional(skipLines_->value());
    settings.header = header_->currentIndex() == 0 ? std::nullopt : std::optional(header_->currentData() == "yes");
    settings.format = {static_cast<DecimalMark>(decimal_->currentIndex()),
                       static_cast<DateOrder>(dateOrder_->currentIndex())};
    settings.keepAllRows = keepAllRows_->isChecked();
    settings.mergeSpellings = mergeSpellings_->isChecked();
    settings_ = settings;
    emit settingsChosen(settings);
}

} // namespace tabscope::ui
