#pragma once

#include "engine/workflows/decide/counterfactuals.h"
#include "engine/workflows/predict/top_rows.h"

#include <QCoreApplication>

#include <optional>

class QWidget;

namespace tabscope::ui {

/// The dialogs that come before an export other than the plain one. Each answer is empty if the user cancelled.
class ExportQuestions {
    Q_DECLARE_TR_FUNCTIONS(tabscope::ui::ExportQuestions)
public:
    struct TopList {
        TopRows top;
        std::vector<std::string> columns;
        bool withReasons = false;
    };

    /// `names` and `rows` are those of the table.
    static std::optional<TopList> askForTopRows(QWidget* parent, const TrainedModel& model,
                                                const std::vector<std::string>& names, int rows);
    static std::optional<CounterfactualSettings> askForChanges(QWidget* parent, const TrainedModel& model,
                                                               const std::vector<std::string>& changeable);
};

} // namespace tabscope::ui
