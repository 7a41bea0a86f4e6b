#include "ui/pages/train/options_form.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace tabscope::ui {

OptionRow::OptionRow(OptionSpec spec) : spec_(std::move(spec)), help_(makeParagraph({}, TextStyle::Caption)) {
    const QString label = translated(spec_.label);
    QWidget* editor = nullptr;
    if (spec_.type == OptionType::Integer || spec_.type == OptionType::Real) {
        editor = field_ = new QLineEdit;
        connect(field_, &QLineEdit::textEdited, this, &OptionRow::edited);
    } else {
        boxValues_.assign(spec_.choices.begin(), spec_.choices.end());
        if (spec_.type == OptionType::Switch) {
            boxValues_ = {0.0, 1.0};
        }
        editor = box_ = makeComboBox(label);
        box_->addItem(tr("Preset"));
        for (const OptionValue& value : boxValues_) {
            box_->addItem(spell(value));
        }
        connect(box_, &QComboBox::activated, this, &OptionRow::edited);
    }
    connect(this, &OptionRow::edited, this, &OptionRow::showState);
    editor->setFixedWidth(fontMetrics().averageCharWidth() * (box_ ? 20 : 13));
    editor->setAccessibleName(label);
    editor->setAccessibleDescription(translated(spec_.help));
    editor->setToolTip(plainToolTip(tr("On the command line: --set %1=…").arg(toQString(spec_.key))));

    QHBoxLayout* row = makeRow(nullptr, spacing::small);
    row->addWidget(makeParagraph(label, TextStyle::Body), 1);
    row->addWidget(editor);
    QVBoxLayout* column = makeColumn(this, spacing::tiny / 2);
    column->addLayout(row);
    column->addWidget(help_);
    showState();
}

std::optional<OptionValue> OptionRow::value() const {
    if (box_) {
        return box_->currentIndex() > 0 ? std::optional(boxValues_[box_->currentIndex() - 1]) : std::nullopt;
    }
    const QString text = field_->text().trimmed().replace(locale().decimalPoint(), ".");
    return text.isEmpty() ? std::nullopt : std::optional(spec_.parse(text.toStdString()));
}

void OptionRow::setValue(const std::optional<OptionValue>& value) {
    if (box_) {
        box_->setCurrentIndex(value ? box_->findText(spell(*value)) : 0);
    } else {
        field_->setText(value ? spell(*value) : QString());
    }
    showState();
}

void OptionRow::showPreset(const std::vector<Options>& candidates) {
    QStringList values;
    for (const Options& candidate : candidates) {
        values << spell(candidate.at(spec_.key));
    }
    values.removeDuplicates();
    if (box_) {
        box_->setItemText(0, values.size() == 1 ? tr("%1 (preset)").arg(values[0]) : tr("Preset"));
    } else {
        field_->setPlaceholderText(values.join(" / "));
    }
}

QString OptionRow::spell(const OptionValue& value) const {
    if (spec_.type == OptionType::Switch) {
        return std::get<double>(value) != 0 ? tr("On") : tr("Off");
    }
    return toQString(spec_.format(value));
}

void OptionRow::showState() {
    QWidget* editor = box_ ? static_cast<QWidget*>(box_) : field_;
    try {
        setLook(editor, value() ? "changed" : "normal");
        help_->setText(translated(spec_.help));
        allowed_ = true;
    } catch (const Error& error) {
        setLook(editor, "bad");
        help_->setText(translated(error.message()));
        allowed_ = false;
    }
    styleLabel(help_, allowed_ ? TextStyle::Caption : TextStyle::Warning);
}

OptionsForm::OptionsForm(std::span<const OptionSpec> specs)
    : reset_(makeButton(tr("Reset to the preset"), ButtonStyle::Quiet)) {
    QVBoxLayout* column = makeColumn(this, spacing::medium);
    for (const OptionSpec& spec : specs) {
        rows_.push_back(new OptionRow(spec));
        column->addWidget(rows_.back());
        connect(rows_.back(), &OptionRow::edited, this, &OptionsForm::edited);
    }
    column->addWidget(reset_, 0, Qt::AlignLeft);
    connect(reset_, &QPushButton::clicked, this, [this] {
        fill({});
        emit edited();
    });
}

Options OptionsForm::changes() const {
    Options changes;
    for (const OptionRow* row : rows_) {
        if (const auto value = row->isAllowed() ? row->value() : std::nullopt) {
            changes.set(row->spec().key, *value);
        }
    }
    return changes;
}

void OptionsForm::setChanges(const Options& changes) {
    if (changes != this->changes()) {
        fill(changes);
    }
}

void OptionsForm::showPreset(const std::vector<Options>& candidates) {
    for (OptionRow* row : rows_) {
        row->showPreset(candidates);
    }
}

QString OptionsForm::firstMistake() const {
    const auto found = std::ranges::find(rows_, false, &OptionRow::isAllowed);
    return found == rows_.end() ? QString() : translated((*found)->spec().label);
}

void OptionsForm::fill(const Options& changes) {
    for (OptionRow* row : rows_) {
        const std::string& key = row->spec().key;
        row->setValue(changes.contains(key) ? std::optional(changes.at(key)) : std::nullopt);
    }
}

} // namespace tabscope::ui
