#include "engine/nn/column_encoding.h"

#include "engine/core/matrix.h"
#include "engine/core/parallel.h"

#include <algorithm>

namespace tabscope {
namespace {

constexpr int mostWidth = 16;
/// Enough fields that a piece of the backward pass reads whole cache lines of a row.
constexpr int fieldsPerPiece = 32;

template <int Width>
using Values = Eigen::Array<float, Width, 1, Eigen::ColMajor, Width == Eigen::Dynamic ? mostWidth : Width>;

/// A field's steps tend to move in the same direction and add up, so more knots need a smaller scale.
float stepScale(int knots) {
    return 0.2F * std::sqrt(48.0F / static_cast<float>(knots));
}

struct Interval {
    int knot;
    float fraction;
};

Interval locate(float rank, int knots) {
    const float position = rank * static_cast<float>(knots - 1);
    const int knot = std::min(static_cast<int>(position), knots - 2);
    return {knot, position - static_cast<float>(knot)};
}

template <class Action>
void withWidth(int width, const Action& action) {
    switch (width) {
    case 1:
        return action(std::integral_constant<int, 1>());
    case 2:
        return action(std::integral_constant<int, 2>());
    case 4:
        return action(std::integral_constant<int, 4>());
    case 8:
        return action(std::integral_constant<int, 8>());
    default:
        return action(std::integral_constant<int, Eigen::Dynamic>());
    }
}

} // namespace

ColumnEncoding::ColumnEncoding(TensorLayout& layout, const InputSchema& schema, int width, int knots)
    : columns_(schema.columns), width_(width) {
    for (const Field& field : schema.fields) {
        const std::string name = "encoding." + std::to_string(fields_.size());
        FieldEncoding encoding{.feature = field.column * width,
                               .lowest = field.lowest,
                               .highest = field.highest,
                               .startsSilent = field.startsSilent,
                               .levels = field.levels};
        encoding.opensColumn = fields_.empty() || fields_.back().feature != encoding.feature;
        if (field.kind == FieldKind::Category) {
            encoding.kind = Kind::Levels;
            encoding.count = std::min(field.levels, field.mostVectors);
            encoding.table = layout.add(name + ".levels", {encoding.count, width}, TensorRole::Encoding);
        } else if (knots > 0) {
            encoding.kind = Kind::Piecewise;
            encoding.count = std::max(std::min(knots, field.mostVectors), 2);
            encoding.table = layout.add(name + ".steps", {encoding.count - 1, width}, TensorRole::Encoding);
            encoding.slope = layout.add(name + ".slope", {width}, TensorRole::Encoding);
            encoding.knots = std::exchange(knotValues_, knotValues_ + encoding.count * width);
        }
        learns_ = learns_ || encoding.kind != Kind::Plain;
        fields_.push_back(encoding);
    }
}

void ColumnEncoding::initialise(Weights& weights, Random& random) const {
    float* parameters = weights.parameters.data();
    for (const FieldEncoding& field : fields_) {
        if (field.startsSilent) {
            continue;
        }
        if (field.kind == Kind::Levels) {
            // Level 0 is the unseen one, which training may never meet. It starts neutral.
            const float deviation = field.opensColumn ? 0.3F : 0;
            std::generate_n(parameters + field.table + width_, (field.count - 1) * width_,
                            [&] { return deviation * random.normal(); });
        } else if (field.kind == Kind::Piecewise) {
            std::generate_n(parameters + field.slope, width_, [&] { return width_ == 1 ? 1 : random.normal(); });
        }
    }
}

template <int Width>
void ColumnEncoding::sumSteps(const FieldEncoding& field, const float* parameters, float* knots) const {
    const int width = Width < 0 ? width_ : Width;
    const auto knotAt = [&](int knot) { return Eigen::Map<Values<Width>>(knots + field.knots + knot * width, width); };
    Values<Width> height = Values<Width>::Zero(width);
    Values<Width> sum = height;
    knotAt(0) = height;
    for (int knot = 1; knot < field.count; ++knot) {
        height += Eigen::Map<const Values<Width>>(parameters + field.table + (knot - 1) * width, width);
        knotAt(knot) = height;
        sum += height;
    }
    const Values<Width> mean = sum / static_cast<float>(field.count);
    const float scale = stepScale(field.count);
    for (int knot = 0; knot < field.count; ++knot) {
        knotAt(knot) = scale * (knotAt(knot) - mean);
    }
}

void ColumnEncoding::computeKnots(const float* parameters, std::span<float> knots) const {
    for (const FieldEncoding& field : fields_) {
        if (field.kind == Kind::Piecewise) {
            withWidth(width_, [&](auto width) { sumSteps<width>(field, parameters, knots.data()); });
        }
    }
}

template <int Width>
void ColumnEncoding::gatherSteps(const FieldEncoding& field, const float* knotGradient, float* gradient) const {
    const int width = Width < 0 ? width_ : Width;
    const auto ofKnot = [&](int knot) {
        return Eigen::Map<const Values<Width>>(knotGradient + field.knots + knot * width, width);
    };
    Values<Width> sum = Values<Width>::Zero(width);
    for (int knot = 0; knot < field.count; ++knot) {
        sum += ofKnot(knot);
    }
    const Values<Width> mean = sum / static_cast<float>(field.count);
    const float scale = stepScale(field.count);
    Values<Width> above = Values<Width>::Zero(width);
    for (int knot = field.count - 1; knot > 0; --knot) {
        above += ofKnot(knot) - mean;
        Eigen::Map<Values<Width>>(gradient + field.table + (knot - 1) * width, width) += scale * above;
    }
}

template <int Width>
void ColumnEncoding::lookUp(const float* parameters, const float* knots, const Inputs& inputs, RowSpan rows,
                            Block output) const {
    const int width = Width < 0 ? width_ : Width;
    const auto vectorAt = [width](const float* values) { return Eigen::Map<const Values<Width>>(values, width); };
    // A few rows at a time: their cells stay in cache, and the choice of kind stays out of the inner loop.
    constexpr int run = 32;
    std::array<const Cell*, run> cells{};
    for (int first = 0; first < output.rows; first += run) {
        const int count = std::min(run, output.rows - first);
        for (int at = 0; at < count; ++at) {
            cells[at] = inputs.row(rows[first + at]).data();
        }
        for (int index = 0; index < fields(); ++index) {
            const FieldEncoding field = fields_[index];
            const Block to = output.slice(field.feature, width).rowRange(first, count);
            const auto encodeAll = [&](const auto& encode) {
                for (int at = 0; at < count; ++at) {
                    const Values<Width> vector = encode(cells[at][index]);
                    for (int part = 0; part < width; ++part) {
                        to[part][at] = field.opensColumn ? vector[part] : to[part][at] + vector[part];
                    }
                }
            };
            if (field.kind == Kind::Plain) {
                encodeAll([&](Cell cell) { return Values<Width>::Constant(width, field.valueOf(cell)); });
            } else if (field.kind == Kind::Levels) {
                encodeAll([&](Cell cell) {
                    return vectorAt(parameters + field.table + field.vectorOf(static_cast<int>(cell.position)) * width);
                });
            } else {
                const Values<Width> slope = vectorAt(parameters + field.slope);
                encodeAll([&](Cell cell) -> Values<Width> {
                    const auto [knot, fraction] = locate(cell.position, field.count);
                    const float* low = knots + field.knots + knot * width;
                    return vectorAt(low) + fraction * (vectorAt(low + width) - vectorAt(low)) +
                           field.valueOf(cell) * slope;
                });
            }
        }
    }
}

template <int Width>
void ColumnEncoding::scatter(std::span<const FieldEncoding> fields, const Inputs& inputs, RowSpan rows,
                             ConstBlock upstream, float* knotGradient, float* gradient) const {
    const int width = Width < 0 ? width_ : Width;
    const auto vectorAt = [width](float* values) { return Eigen::Map<Values<Width>>(values, width); };
    for (const FieldEncoding& field : fields) {
        const auto index = &field - fields_.data();
        const auto upstreamAt = [&](int at) {
            Values<Width> vector(width);
            for (int part = 0; part < width; ++part) {
                vector[part] = upstream[field.feature + part][at];
            }
            return vector;
        };
        if (field.kind == Kind::Levels) {
            for (int at = 0; at < upstream.rows; ++at) {
                const int level = field.vectorOf(static_cast<int>(inputs.row(rows[at])[index].position));
                vectorAt(gradient + field.table + level * width) += upstreamAt(at);
            }
        } else if (field.kind == Kind::Piecewise) {
            std::fill_n(knotGradient + field.knots, field.count * width, 0.0F);
            Values<Width> ofSlope = Values<Width>::Zero(width);
            for (int at = 0; at < upstream.rows; ++at) {
                const Cell cell = inputs.row(rows[at])[index];
                const auto [knot, fraction] = locate(cell.position, field.count);
                const Values<Width> vector = upstreamAt(at);
                float* low = knotGradient + field.knots + knot * width;
                vectorAt(low) += (1 - fraction) * vector;
                vectorAt(low + width) += fraction * vector;
                ofSlope += field.valueOf(cell) * vector;
            }
            vectorAt(gradient + field.slope) += ofSlope;
            gatherSteps<Width>(field, knotGradient, gradient);
        }
    }
}

void ColumnEncoding::forward(const float* parameters, const float* knots, const Inputs& inputs, RowSpan rows,
                             Block output) const {
    withWidth(width_, [&](auto width) { lookUp<width>(parameters, knots, inputs, rows, output); });
}

/// All fields are looked up at once, in one table: a level is a knot that is met exactly, and a plain number has a
/// single knot of 0 and a slope of 1.
Symbol ColumnEncoding::write(const float* parameters, const float* knots, Symbol positions, Symbol values) const {
    std::vector<float> table;
    std::vector<float> slopes;
    std::vector<float> stretches;
    std::vector<std::int64_t> starts;
    std::vector<float> negatedLowest;
    std::vector<float> highest;
    for (const FieldEncoding& field : fields_) {
        negatedLowest.push_back(-field.lowest);
        highest.push_back(field.highest);
        starts.push_back(std::ssize(table) / width_);
        if (field.kind == Kind::Piecewise) {
            table.insert(table.end(), knots + field.knots, knots + field.knots + field.count * width_);
            slopes.insert(slopes.end(), parameters + field.slope, parameters + field.slope + width_);
            stretches.push_back(static_cast<float>(field.count - 1));
        } else if (field.kind == Kind::Levels) {
            for (int level = 0; level < field.levels; ++level) {
                std::copy_n(parameters + field.table + field.vectorOf(level) * width_, width_,
                            std::back_inserter(table));
            }
            slopes.insert(slopes.end(), width_, 0);
            stretches.push_back(1);
        } else {
            table.insert(table.end(), width_, 0);
            slopes.insert(slopes.end(), width_, 1);
            stretches.push_back(0);
        }
    }
    table.insert(table.end(), width_, 0); // The last knot too has one above it, which gets a weight of 0.

    Graph& graph = *positions.graph;
    const Symbol entries = graph.constant(table, {std::ssize(table) / width_, width_});
    const auto vectorsAt = [&](Symbol places) { return graph.transpose(graph.take(entries, places), {0, 2, 1}); };
    const Graph::Shape forAllParts{fields(), 1, Graph::rows};
    const Symbol stretched = positions * perFeature(graph, stretches.data(), fields());
    const Symbol knot = graph.apply(Graph::Unary::Floor, stretched);
    const Symbol place = graph.convert(knot, Element::Integer) + graph.constant(starts, {fields(), 1});
    const Symbol low = vectorsAt(place); // fields x width x rows
    const Symbol curve = low + graph.reshape(stretched - knot, forAllParts) * (vectorsAt(place + 1) - low);
    const auto atMost = [&](Symbol numbers, const std::vector<float>& limits) {
        return graph.apply(Graph::Binary::Least, numbers, perFeature(graph, limits.data(), fields()));
    };
    const Symbol bounded = 0 - atMost(0 - atMost(values, highest), negatedLowest);
    const Symbol line = graph.reshape(bounded, forAllParts) * graph.constant(slopes, {fields(), width_, 1});
    return graph.reshape(writeColumnSums(curve + line), {features(), Graph::rows});
}

/// Adds every column's second field to its first, then every third, and so on.
Symbol ColumnEncoding::writeColumnSums(Symbol vectors) const {
    if (fields() == columns_) {
        return vectors;
    }
    std::vector<std::vector<std::int64_t>> places;
    std::vector<std::vector<float>> counted;
    for (int index = 0, turn = 0; index < fields(); ++index) {
        turn = fields_[index].opensColumn ? 0 : turn + 1;
        if (turn == std::ssize(places)) {
            places.emplace_back(columns_);
            counted.emplace_back(columns_);
        }
        places[turn][fields_[index].feature / width_] = index;
        counted[turn][fields_[index].feature / width_] = 1;
    }
    Symbol sums = pick(vectors, places.front());
    for (std::size_t turn = 1; turn < places.size(); ++turn) {
        sums = sums + pick(vectors, places[turn]) * vectors.graph->constant(counted[turn], {columns_, 1, 1});
    }
    return sums;
}

void ColumnEncoding::backward(const Inputs& inputs, RowSpan rows, ConstBlock upstream, float* knotGradient,
                              float* gradient) const {
    parallelFor(learns_ ? (fields() + fieldsPerPiece - 1) / fieldsPerPiece : 0, [&](int piece) {
        const int first = piece * fieldsPerPiece;
        const auto part = std::span(fields_).subspan(first, std::min(fieldsPerPiece, fields() - first));
        withWidth(width_, [&](auto width) { scatter<width>(part, inputs, rows, upstream, knotGradient, gradient); });
    });
}

} // namespace tabscope
