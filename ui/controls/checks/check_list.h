#pragma once

#include "engine/core/check.h"
#include "ui/controls/checks/check_row.h"

#include <map>
#include <optional>

class QScrollArea;
class QVBoxLayout;

namespace tabscope::ui {

/// What a Checks list shows.
struct Findings {
    std::vector<CheckLine> ownLines; ///< Lines with buttons of their own, such as a question.
    std::vector<Check> checks;
    std::vector<Check> undone;
    /// Undone corrections that the engine no longer describes. The list shows what it last knew of each.
    Undone undoneKeys;
    std::vector<Message> warnings;
    std::vector<Message> notes; ///< Worth knowing, but no cause for concern.
};

/// What was seen in a table, what was done about it, and a button to undo that. It is hidden while it is empty.
/// It unfolds by itself when it holds more than notes.
class CheckList : public QFrame {
    Q_OBJECT
public:
    /// A record is about something that is finished, so it has no Undo buttons and starts folded.
    enum class Mode { Undoable, Record };

    explicit CheckList(Mode mode = Mode::Undoable);

    /// The most urgent kind of entry comes first, and within it the newest. Entries already shown keep their order.
    void setFindings(const Findings& findings);
    /// Empties the list and forgets its history. Call it when the list is about another table.
    void clear();

signals:
    void undoneChanged(const std::string& key, bool isUndone);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    CheckLine lineFor(const Check& check, bool isUndone);
    std::vector<CheckLine> linesFor(const Findings& findings);
    void sortByFirstAppearance(std::vector<CheckLine>& lines);
    void showRows(std::vector<CheckLine> lines);
    void setOpen(bool open);
    void fitHeight();

    Mode mode_;
    QPushButton* heading_;
    QLabel* counts_;
    QLabel* firstLine_; ///< Stands in for the list while that is folded.
    QScrollArea* area_;
    QVBoxLayout* column_;
    std::vector<CheckRow*> rows_;
    std::optional<bool> openedByUser_;
    std::map<std::string, Check> known_;                            ///< By undo key.
    std::map<std::string, std::pair<CheckLine::Kind, int>> places_; ///< By the id of a line.
};

/// Adds the key to `undone`, or takes it out.
void setUndone(Undone& undone, const std::string& key, bool isUndone);

} // namespace tabscope::ui
