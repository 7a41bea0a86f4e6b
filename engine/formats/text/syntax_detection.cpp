#include "engine/formats/text/syntax_detection.h"

#include "engine/formats/records/record.h"
#include "engine/table/values/text.h"

#include <map>

namespace tabscope {
namespace {

constexpr int recordsPerGuess = 200;
/// In order of preference, as the later ones also occur inside values.
constexpr std::string_view usualDelimiters = "\t;|,";
constexpr std::string_view rareDelimiters = "\x1F\x01^~: ";

/// How the sample looks when split in one way.
struct Trial {
    Syntax syntax;
    int width = 0; ///< The most frequent number of fields.
    int firstWidth = 0;
    int secondWidth = 0;
    int singleQuotesOpened = 0, singleQuotesClosed = 0; ///< Cells that start, and that end, with an apostrophe.
    double regular = 0;                                 ///< The share of records of that width.
    double clean = 0;                                   ///< The share of cells without leftover delimiters or quotes.
    double values = 0;                                  ///< The share of cells that are numbers or dates.

    double score() const { return regular + clean / 2; }
    /// A delimiter that splits the header like the rows beats one that only occurs inside cells, however often.
    double rank() const { return score() + (firstWidth == width && secondWidth == width && regular >= 0.9 ? 0.5 : 0); }
};

bool isClean(std::string_view cell) {
    const bool wrapped = cell.size() >= 2 && cell.front() == '\'' && cell.back() == '\'';
    return !wrapped && !cell.starts_with('"') && cell.find("\\\"") == std::string_view::npos &&
           cell.find_first_of(usualDelimiters) == std::string_view::npos;
}

Trial attempt(std::string_view sample, bool wholeFile, const Syntax& syntax) {
    constexpr std::size_t cellsJudged = 30;
    Trial trial{syntax};
    RecordSplitter splitter(syntax);
    std::vector<std::string_view> fields;
    std::map<int, int> widths;
    int records = 0;
    int cells = 0;
    while (!sample.empty() && records < recordsPerGuess) {
        const RecordSplitter::Result result = splitter.split(sample, wholeFile, fields);
        if (result.outcome == RecordSplitter::Outcome::NeedsMore && records > 0) {
            break;
        }
        const bool broken = result.outcome == RecordSplitter::Outcome::OpenQuote;
        const bool ignored = sample.starts_with("# ") || (fields.size() == 1 && fields[0].empty() && !broken);
        sample.remove_prefix(result.length > 0 ? result.length : firstLine(sample).second);
        if (ignored) {
            continue;
        }
        const auto width = static_cast<int>(fields.size());
        ++records;
        trial.firstWidth = records == 1 ? width : trial.firstWidth;
        trial.secondWidth = records == 2 ? width : trial.secondWidth;
        widths[width] += broken ? 0 : 1;
        for (const std::string_view cell : Fields(fields).first(std::min(fields.size(), cellsJudged))) {
            const bool value = isValue(cell);
            ++cells;
            trial.singleQuotesOpened += cell.starts_with('\'') ? 1 : 0;
            trial.singleQuotesClosed += cell.ends_with('\'') ? 1 : 0;
            trial.values += value ? 1 : 0;
            trial.clean += value || isClean(cell) ? 1 : 0;
        }
    }
    for (const auto& [width, count] : widths) {
        // Titles and notes are single fields, and may outnumber the rows of a short table.
        if (count >= trial.regular || (trial.width == 1 && count >= 3 && count * 4 >= trial.regular)) {
            trial.width = width;
            trial.regular = count;
        }
    }
    trial.regular /= std::max(records, 1);
    trial.clean /= std::max(cells, 1);
    trial.values /= std::max(cells, 1);
    return trial;
}

class SyntaxDetector {
public:
    SyntaxDetector(std::string_view sample, bool wholeFile, const ReadSettings& settings)
        : sample_(sample), wholeFile_(wholeFile), settings_(settings) {}

    Syntax detect() const {
        if (settings_.delimiter) {
            return withBestQuote(*settings_.delimiter).syntax;
        }
        const Trial whole = withBestQuote('\n');
        const std::optional<Trial> usual = best(usualDelimiters, [&](const Trial& trial) {
            // One column of 1,5 or 1,234,567 under a one-word header is not several columns.
            return trial.syntax.delimiter != ',' || trial.firstWidth > 1 || whole.values < 0.6;
        });
        const std::optional<Trial> rare = best(rareDelimiters, [&](const Trial& trial) {
            // Names and times hold spaces and colons too, but the header above them does not.
            const bool header = trial.firstWidth >= std::max(2, trial.width - 1) || trial.values > 0.3;
            return trial.regular >= 0.7 && header && whole.values < 0.5 && (trial.values > 0.1 || trial.width > 2) &&
                   (trial.syntax.delimiter != ':' || trial.firstWidth > 1);
        });
        const bool rareIsBetter = rare && (!usual || (rare->clean > 0.95 && rare->score() > usual->score() + 0.03));
        if (rareIsBetter || usual) {
            return (rareIsBetter ? rare : usual)->syntax;
        }
        return singleColumn(whole.syntax);
    }

private:
    template <class Plausible>
    std::optional<Trial> best(std::string_view delimiters, const Plausible& plausible) const {
        std::optional<Trial> winner;
        for (const char delimiter : delimiters) {
            if (sample_.find(delimiter) == std::string_view::npos) {
                continue;
            }
            const Trial trial = withBestQuote(delimiter);
            if (trial.width > 1 && plausible(trial) && (!winner || trial.rank() > winner->rank())) {
                winner = trial;
            }
        }
        return winner;
    }

    Trial withBestQuote(char delimiter) const {
        Trial winner = attempt(sample_, wholeFile_, {delimiter, settings_.quote.value_or('"')});
        const auto consider = [&](const Syntax& syntax) {
            if (const Trial trial = attempt(sample_, wholeFile_, syntax); trial.score() > winner.score()) {
                winner = trial;
            }
        };
        if (sample_.find("\\\"") != std::string_view::npos && winner.syntax.quote == '"') {
            consider({delimiter, '"', true});
        }
        if (!settings_.quote && winner.singleQuotesOpened > 0 && winner.singleQuotesClosed > 0) {
            consider({delimiter, '\''});
        }
        return winner;
    }

    /// Takes a delimiter that splits nothing.
    Syntax singleColumn(Syntax syntax) const {
        constexpr std::string_view choices = ",;\t|";
        const auto unused = std::ranges::find_if(choices, [&](char c) { return sample_.find(c) == sample_.npos; });
        syntax.delimiter = unused == choices.end() ? ',' : *unused;
        return syntax;
    }

    std::string_view sample_;
    bool wholeFile_;
    const ReadSettings& settings_;
};

} // namespace

Syntax detectSyntax(std::string_view sample, bool wholeFile, const ReadSettings& settings) {
    return SyntaxDetector(sample, wholeFile, settings).detect();
}

} // namespace tabscope
