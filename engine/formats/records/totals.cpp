#include "engine/formats/records/totals.h"

#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"

#include <array>
#include <cmath>

namespace tabscope {
namespace {

constexpr auto sumWords =
    std::to_array<std::string_view>({"total",          "totals", "subtotal",    "sub-total", "sum",
                                     "summe",          "gesamt", "gesamtsumme", "insgesamt", "zwischensumme",
                                     "gesamtergebnis", "totale", "totaal",      "totaux",    "somme",
                                     "suma",           "合計",   "計",          "総計",      "小計",
                                     "合计",           "总计",   "總計",        "합계",      "총계",
                                     "소계",           "итого",  "всего",       "итог",      "разом",
                                     "totalt",         "summa",  "toplam",      "összesen",  "σ"});
constexpr auto meanWords =
    std::to_array<std::string_view>({"average", "avg", "mean", "mittelwert", "durchschnitt", "moyenne", "平均"});

struct Label {
    std::string text;
    bool mean = false;
    bool alone = false; ///< No other words make it a name, as in "Total Recall".
};

/// "Total", "Total:", "Grand total" or "Total (18 rows)".
std::optional<Label> labelOf(std::string_view cell) {
    if (cell.empty() || cell.size() > 40 || isDigit(cell.front())) {
        return std::nullopt;
    }
    // Every row comes this way, so most cells must be turned down by their first or last letters.
    const auto has = [&](std::string_view letters, char c) {
        return letters.find(static_cast<char>(c | 0x20)) != letters.npos;
    };
    if (isDigit(cell.back()) && cell.find(' ') == cell.npos) {
        return std::nullopt;
    }
    if (isAscii(cell.front()) && !has("tsgizamd", cell.front()) && !has("lm", cell.back())) {
        return std::nullopt;
    }
    const std::string text = folded(cell);
    const std::string_view first = std::string_view(text).substr(0, text.find_first_of(" :(."));
    const std::string_view last = std::string_view(text).substr(text.rfind(' ') + 1);
    if (isAmong(first, sumWords) || isAmong(last, sumWords) || isAmong(first, meanWords)) {
        const bool alone =
            text.find(' ') == text.npos || text.find_first_of(":(") != text.npos || isAmong(last, sumWords);
        return Label{text, isAmong(first, meanWords), alone};
    }
    return std::nullopt;
}

std::optional<Label> findLabel(Fields cells) {
    for (const std::string_view cell : cells) {
        if (std::optional<Label> label = labelOf(cell)) {
            return label;
        }
    }
    return std::nullopt;
}

/// NaN for anything but a number. A date is slow to fail as one, so its shape rejects it first.
double amountIn(std::string_view cell) {
    const bool isDate = cell.size() >= 10 && (cell[4] == '-' || cell[4] == '/' || cell[2] == '/');
    return isDate ? NAN : parseNumber(cell, DecimalMark::Unknown);
}

} // namespace

Totals::Totals(const std::vector<bool>& holdsValues)
    : holdsValues_(holdsValues), all_(holdsValues.size()), section_(holdsValues.size()) {}

Totals::Agreement Totals::compare(Fields row, const std::vector<Sum>& sums, bool means) const {
    Agreement agreement;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const double number = holdsValues_[column] ? amountIn(row[column]) : NAN;
        if (std::isnan(number)) {
            continue;
        }
        const Sum& sum = sums[column];
        const double expected = means ? sum.total / std::max(sum.count, 1) : sum.total;
        // The rows may show rounded values, while their total was taken before rounding.
        const double tolerance = std::abs(expected) * (means ? 2e-3 : 2e-4);
        ++agreement.numbers;
        const bool matches = sum.count >= 2 && number != 0 && std::abs(number - expected) <= tolerance;
        agreement.matches += matches ? 1 : 0;
        agreement.clearMatches += matches && std::abs(number) > 2 * sum.largest ? 1 : 0;
        agreement.excesses += sum.total > 0 && number > sum.total ? 1 : 0;
    }
    return agreement;
}

/// Without a known word for "total", the numbers alone must leave no doubt. Rates and averages do not add up.
bool Totals::clearlyAddsUp(Fields row) const {
    const Agreement whole = compare(row, all_, false);
    if (whole.numbers == 1) {
        return whole.clearMatches == 1 && rows_ >= 10 && std::ranges::max(all_, {}, &Sum::largest).largest > 2;
    }
    return rows_ >= 4 && whole.clearMatches >= 2 && whole.clearMatches * 2 >= whole.numbers;
}

/// How many cells hold text. If `labelled`, a word for "total" also counts in a column of values.
int Totals::countLabels(Fields row, bool labelled) const {
    int labels = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
        labels += !row[column].empty() && (!holdsValues_[column] || (labelled && labelOf(row[column]))) ? 1 : 0;
    }
    return labels;
}

bool Totals::isTotalAbove(Fields row, bool complete) const {
    const std::optional<Label> label = findLabel(row);
    if (!label) {
        return complete && countLabels(row, false) <= 1 && clearlyAddsUp(row);
    }
    if (label->mean || labelsInUse_.contains(label->text) || countLabels(row, true) > 2) {
        return false;
    }
    const Agreement whole = compare(row, all_, false);
    const int fitting = whole.matches + (complete || !label->alone ? 0 : whole.excesses);
    return fitting * 2 >= std::max(whole.numbers, 1);
}

/// Every row comes this way, and its first few numbers show that it is no total.
bool Totals::mayAddUp(Fields row) const {
    constexpr std::size_t probedColumns = 4;
    const auto first = static_cast<std::size_t>(std::ranges::find(holdsValues_, true) - holdsValues_.begin());
    const Agreement probe = compare(row.first(std::min(row.size(), first + probedColumns)), all_, false);
    return probe.numbers < 3 || probe.matches > 0;
}

Totals::Verdict Totals::judge(Fields row) const {
    const std::optional<Label> label = findLabel(tracking() ? row : row.first(1));
    if (rows_ < 2 || (label && labelsInUse_.contains(label->text)) || (!label && !tracking())) {
        return Verdict::Row;
    }
    const int labels = countLabels(row, label.has_value());
    const auto textColumns = std::ranges::count(holdsValues_, false);
    if (!label && (labels > 1 || !mayAddUp(row))) {
        return Verdict::Row;
    }
    if (!label && (labels > 0 || rows_ < 4)) {
        return labels == 1 && clearlyAddsUp(row) ? Verdict::TotalIfLast : Verdict::Row;
    }
    const Agreement whole = tracking() ? compare(row, all_, label && label->mean) : Agreement();
    if (!label) {
        const bool addsUp = whole.matches == whole.numbers && whole.matches >= (textColumns > 0 ? 1 : 2);
        return addsUp && (textColumns > 0 || rows_ >= 10) ? Verdict::TotalIfLast : Verdict::Row;
    }
    const Agreement part = tracking() ? compare(row, section_, label->mean) : Agreement();
    const bool addsUp = std::max(whole.matches, part.matches) * 2 >= std::max(whole.numbers, 1);
    if (addsUp && labels <= 2) {
        return label->mean ? Verdict::TotalIfLast : Verdict::Total;
    }
    const bool inPlaceOfValue = holdsValues_[0] && labelOf(row[0]);
    const bool bare = labels == 1 && ((label->alone && !label->mean) || textColumns > 1);
    return bare || inPlaceOfValue ? Verdict::TotalIfLast : Verdict::Row;
}

void Totals::add(Fields row) {
    ++rows_;
    if (const std::optional<Label> label = findLabel(tracking() ? row : row.first(1));
        label && labelsInUse_.size() < 1000) {
        labelsInUse_.insert(label->text);
    }
    if (!tracking()) {
        return;
    }
    cells_ += std::ssize(row);
    for (std::size_t column = 0; column < row.size(); ++column) {
        const double number = holdsValues_[column] ? amountIn(row[column]) : NAN;
        if (!std::isnan(number)) {
            for (Sum* sum : {&all_[column], &section_[column]}) {
                sum->total += number;
                sum->largest = std::max(sum->largest, std::abs(number));
                ++sum->count;
            }
        }
    }
}

void Totals::startSection() {
    std::ranges::fill(section_, Sum());
}

} // namespace tabscope
