#include "ui/controls/checks/check_list.h"

#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/controls/elided_label.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>
#include <ranges>

namespace tabscope::ui {

namespace {

using Kind = CheckLine::Kind;

QString countsText(const std::vector<CheckLine>& lines) {
    const auto count = [&](Kind kind) { return std::ranges::count(lines, kind, &CheckLine::kind); };
    QStringList parts;
    const auto add = [&](long long number, const QString& text) {
        if (number > 0) {
            parts << text.arg(formatCount(number));
        }
    };
    add(count(Kind::Question) + count(Kind::Warning), CheckList::tr("%1 to review"));
    add(count(Kind::Corrected), CheckList::tr("%1 corrected"));
    add(count(Kind::TurnedOff), CheckList::tr("%1 turned off"));
    add(count(Kind::Note), count(Kind::Note) == 1 ? CheckList::tr("%1 note") : CheckList::tr("%1 notes"));
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace

CheckList::CheckList(Mode mode)
    : mode_(mode),
      heading_(makeButton(tr("Checks"), ButtonStyle::Normal, "right")),
      counts_(makeLabel({}, TextStyle::Muted)),
      firstLine_(new ElidedLabel) {
    setLook(this, "card");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLook(heading_, "fold");
    heading_->setCheckable(true);
    auto* content = new QWidget;
    column_ = makeColumn(content, 0);
    area_ = makeScrollArea(content);
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->installEventFilter(this);

    QHBoxLayout* top = makeRow(nullptr, spacing::medium);
    top->addWidget(heading_);
    top->addWidget(counts_);
    top->addWidget(firstLine_, 1);
    top->addStretch();
    QVBoxLayout* whole = makeColumn(this, 0);
    whole->addLayout(top);
    whole->addWidget(area_);
    connect(heading_, &QPushButton::clicked, this, [this](bool open) {
        openedByUser_ = open;
        setOpen(open);
    });
    hide();
}

void CheckList::setFindings(const Findings& findings) {
    std::vector<CheckLine> lines = linesFor(findings);
    setVisible(!lines.empty());
    if (lines.empty()) {
        return;
    }
    sortByFirstAppearance(lines);
    const bool hasOnlyNotes = std::ranges::count(lines, Kind::Note, &CheckLine::kind) == std::ssize(lines);
    const auto urgent = std::ranges::find_if(lines, &CheckLine::needsAttention);
    const CheckLine& first = urgent == lines.end() ? lines.front() : *urgent;
    firstLine_->setText(first.seen + ' ' + first.done);
    counts_->setText(countsText(lines));
    styleLabel(counts_, urgent == lines.end() ? TextStyle::Muted : TextStyle::Warning);
    showRows(std::move(lines));
    setOpen(openedByUser_.value_or(mode_ == Mode::Undoable && !hasOnlyNotes));
}

void CheckList::clear() {
    openedByUser_.reset();
    known_.clear();
    places_.clear();
    hide();
}

bool CheckList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
        QMetaObject::invokeMethod(this, &CheckList::fitHeight, Qt::QueuedConnection);
    }
    return QFrame::eventFilter(watched, event);
}

CheckLine CheckList::lineFor(const Check& check, bool isUndone) {
    const bool corrects = !check.done.empty();
    CheckLine line{.kind = corrects ? Kind::Corrected : Kind::Warning,
                   .id = check.undoKey.empty() ? check.seen.text() : check.undoKey,
                   .seen = translated(check.seen),
                   .done = translated(check.done)};
    QString action = corrects ? tr("Undo") : tr("Dismiss");
    if (isUndone) {
        line.kind = Kind::TurnedOff;
        line.done = corrects ? tr("You turned this correction off.") : QString();
        action = corrects ? tr("Redo") : tr("Restore");
    }
    if (mode_ == Mode::Undoable && !check.undoKey.empty()) {
        known_[check.undoKey] = check;
        line.offers = {{action, [this, key = check.undoKey, isUndone] { emit undoneChanged(key, !isUndone); }}};
    }
    return line;
}

std::vector<CheckLine> CheckList::linesFor(const Findings& findings) {
    std::vector<CheckLine> lines = findings.ownLines;
    for (const Check& check : findings.checks) {
        lines.push_back(lineFor(check, false));
    }
    for (const Message& warning : findings.warnings) {
        lines.push_back(lineFor({warning}, false));
    }
    for (const Check& check : findings.undone) {
        lines.push_back(lineFor(check, true));
    }
    for (const std::string& key : findings.undoneKeys) {
        // After a project is reopened, only the key is known.
        const Message name = Message::tr("The correction “%1”").with(key);
        lines.push_back(lineFor(known_.contains(key) ? known_[key] : Check{name, name, key}, true));
    }
    for (const Message& note : findings.notes) {
        lines.push_back({.kind = Kind::Note, .id = note.text(), .seen = translated(note)});
    }
    return lines;
}

void CheckList::sortByFirstAppearance(std::vector<CheckLine>& lines) {
    for (const CheckLine& line : std::views::reverse(lines)) {
        // The kind that an entry had at first decides, so that it does not move when it is undone or dismissed.
        places_.try_emplace(line.id, line.kind, -static_cast<int>(places_.size()));
    }
    std::ranges::stable_sort(lines, {}, [this](const CheckLine& line) { return places_[line.id]; });
}

/// The rows are reused, so that a button keeps the keyboard focus when Undo turns into Redo.
void CheckList::showRows(std::vector<CheckLine> lines) {
    constexpr std::size_t mostRows = 100;
    if (lines.size() > mostRows) {
        const QString rest = tr("%1 more are not listed.").arg(formatCount(std::ssize(lines) - mostRows + 1));
        lines.resize(mostRows);
        lines.back() = {.seen = rest};
    }
    while (rows_.size() < lines.size()) {
        column_->addWidget(rows_.emplace_back(new CheckRow));
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        if (index < lines.size()) {
            rows_[index]->setLine(lines[index]);
        }
        rows_[index]->setVisible(index < lines.size());
    }
}

void CheckList::setOpen(bool open) {
    heading_->setChecked(open);
    heading_->setIcon(icon(open ? "down" : "right"));
    firstLine_->setVisible(!open);
    area_->setVisible(open);
    layout()->setContentsMargins(spacing::medium, 0, spacing::medium, open ? spacing::tiny : 0);
    fitHeight();
}

/// The list is as high as its rows, but scrolls once that is more than a quarter of the window.
void CheckList::fitHeight() {
    const int needed = column_->heightForWidth(area_->width());
    area_->setFixedHeight(std::clamp(needed, 0, window()->height() / 4));
}

void setUndone(Undone& undone, const std::string& key, bool isUndone) {
    if (isUndone) {
        undone.insert(key);
    } else {
        undone.erase(key);
    }
}

} // namespace tabscope::ui
