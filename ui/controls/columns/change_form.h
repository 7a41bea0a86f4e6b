#pragma once

#include <QWidget>

#include <string>
#include <vector>

class QComboBox;

namespace tabscope {
struct CounterfactualSettings;
}

namespace tabscope::ui {

class ColumnChecklist;

/// Asks which class a counterfactual should give, and which columns it may change.
class ChangeForm : public QWidget {
    Q_OBJECT
public:
    ChangeForm();

    /// Does not emit `changed`.
    void setChoices(const std::vector<std::string>& classes, int wantedClass, const std::vector<std::string>& columns);
    CounterfactualSettings settings() const;

signals:
    void changed();

private:
    QComboBox* wanted_;
    ColumnChecklist* columns_;
};

} // namespace tabscope::ui
