#include "engine/table/table.h"

#include "engine/table/inference/column_profile.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <array>
#include <cmath>

namespace tabscope {
namespace {

constexpr std::array<std::string_view, 4> typeNames{"number", "category", "date", "text"};

} // namespace

std::string_view typeName(ColumnType type) {
    return typeNames[static_cast<std::size_t>(type)];
}

std::optional<ColumnType> typeNamed(std::string_view name) {
    const auto found = std::ranges::find(typeNames, name);
    return found == typeNames.end() ? std::nullopt : std::optional(static_cast<ColumnType>(found - typeNames.begin()));
}

Column::Column(std::string name, std::shared_ptr<const Cells> cells, const ColumnSettings& settings)
    : name_(std::move(name)),
      cells_(std::move(cells)),
      settings_(settings),
      profile_(std::make_shared<ColumnProfile>(profileColumn(name_, *cells_, settings))) {}

ColumnType Column::type() const {
    return profile_->type;
}

int Column::rows() const {
    return cells_->size();
}

const ColumnSummary& Column::summary() const {
    return profile_->summary;
}

const std::vector<Message>& Column::warnings() const {
    return profile_->warnings;
}

const std::vector<Check>& Column::checks() const {
    return profile_->checks;
}

std::string_view Column::text(int row) const {
    return (*cells_)[row];
}

bool Column::isGap(int row) const {
    if (isNumeric()) {
        return std::isnan(number(row));
    }
    return type() == ColumnType::Category ? level(row) < 0 : isGapInText(text(row));
}

double Column::number(int row) const {
    return readValue(text(row), type(), profile_->format);
}

std::vector<double> Column::numbers() const {
    std::vector<double> values(rows());
    for (int row = 0; row < rows(); ++row) {
        values[row] = number(row);
    }
    return values;
}

const ValueFormat& Column::format() const {
    return profile_->format;
}

const ValueFormat& Column::provenFormat() const {
    return profile_->provenFormat;
}

bool Column::isAmbiguous() const {
    return profile_->ambiguous;
}

int Column::levelCount() const {
    return profile_->levelCount;
}

int Column::level(int row) const {
    return type() == ColumnType::Text ? -1 : profile_->levels.ofRow(row);
}

std::string_view Column::levelName(int level) const {
    return profile_->levels.levels[level].name;
}

int Column::levelRows(int level) const {
    return profile_->levels.levels[level].rows;
}

Column Column::as(ColumnType type) const {
    if (type == this->type()) {
        return *this;
    }
    ColumnSettings settings = settings_;
    settings.type = type;
    return {name_, cells_, settings};
}

Column Column::readAs(ColumnType type, const ValueFormat& earlier) const {
    ColumnSettings settings = settings_;
    settings.type = type;
    settings.likelyFormat = settings.likelyFormat.orElse(earlier);
    settings.rules = earlier.rules;
    return {name_, cells_, settings};
}

Column Column::renamed(std::string name) const {
    Column column = *this;
    column.name_ = std::move(name);
    return column;
}

Table Table::fromRows(const std::vector<std::string>& names, const std::vector<std::vector<std::string>>& rows) {
    std::vector<Column> columns;
    for (const std::string& name : names) {
        auto cells = std::make_shared<Cells>();
        for (const std::vector<std::string>& row : rows) {
            cells->push(row.at(columns.size()));
        }
        columns.emplace_back(name, std::move(cells));
    }
    return Table(std::move(columns));
}

std::vector<std::string> Table::names() const {
    std::vector<std::string> names(columns_.size());
    std::ranges::transform(columns_, names.begin(), &Column::name);
    return names;
}

std::optional<int> Table::find(std::string_view name) const {
    const auto found = std::ranges::find(columns_, name, &Column::name);
    return found == columns_.end() ? std::nullopt : std::optional(static_cast<int>(found - columns_.begin()));
}

int Table::indexOf(std::string_view name) const {
    if (const std::optional<int> index = find(name)) {
        return *index;
    }
    const std::string nearest = nearestName(name, names());
    throw Error(nearest.empty() ? Message::tr("The table has no column “%1”.").with(name)
                                : Message::tr("The table has no column “%1”. Did you mean “%2”?").with(name, nearest));
}

Table Table::with(int index, Column column) const {
    Table table = *this;
    table.columns_[index] = std::move(column);
    return table;
}

Table Table::select(RowSpan rows) const {
    std::vector<Column> columns;
    for (const Column& column : columns_) {
        auto cells = std::make_shared<Cells>();
        for (const int row : rows) {
            cells->push(column.text(row));
        }
        ColumnSettings settings = column.settings();
        settings.type = column.type();
        settings.format = column.format();
        if (column.isNumeric()) {
            settings.rules = column.format().rules;
        }
        columns.emplace_back(column.name(), std::move(cells), settings);
    }
    return Table(std::move(columns));
}

} // namespace tabscope
