#pragma once

#include "engine/core/options.h"

#include <QWidget>

#include <optional>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace tabscope::ui {

/// One option with its help. Left empty, it follows the preset, whose value it shows in grey.
class OptionRow : public QWidget {
    Q_OBJECT
public:
    explicit OptionRow(OptionSpec spec);

    const OptionSpec& spec() const { return spec_; }
    /// Empty to follow the preset. Throws a UsageError if what was typed is not allowed.
    std::optional<OptionValue> value() const;
    void setValue(const std::optional<OptionValue>& value);
    void showPreset(const std::vector<Options>& candidates);
    bool isAllowed() const { return allowed_; }

signals:
    void edited();

private:
    QString spell(const OptionValue& value) const;
    void showState();

    OptionSpec spec_;
    QLineEdit* field_ = nullptr; ///< For numbers.
    QComboBox* box_ = nullptr;   ///< For switches and choices.
    std::vector<OptionValue> boxValues_;
    QLabel* help_;
    bool allowed_ = true;
};

/// A row for each of a model's options, made from their declarations.
class OptionsForm : public QWidget {
    Q_OBJECT
public:
    explicit OptionsForm(std::span<const OptionSpec> specs);

    /// The user's changes to the preset, without those that are not allowed.
    Options changes() const;
    /// Keeps what the user typed if it already means the same.
    void setChanges(const Options& changes);
    void showPreset(const std::vector<Options>& candidates);
    /// The label of the first option whose value is not allowed; empty if all are.
    QString firstMistake() const;

signals:
    void edited();

private:
    void fill(const Options& changes);

    std::vector<OptionRow*> rows_;
    QPushButton* reset_;
};

} // namespace tabscope::ui
