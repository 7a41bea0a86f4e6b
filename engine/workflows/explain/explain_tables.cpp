#include "engine/core/parallel.h"
#include "engine/explain/contributions.h"
#include "engine/explain/masks.h"
#include "engine/explain/trees.h"
#include "engine/formats/table_writer.h"
#include "engine/table/column_names.h"
#include "engine/workflows/explain/explain.h"

#include <algorithm>

namespace tabscope {
namespace {

/// Writes `before`, the model's columns, and `after`.
void writeHeader(const ExplainData& data, std::vector<std::string> before, const std::vector<std::string>& after,
                 TableWriter& writer) {
    std::vector<std::string> fixed = before;
    fixed.insert(fixed.end(), after.begin(), after.end());
    std::ranges::copy(avoidClashes(data.model.preprocessor().names(), fixed), std::back_inserter(before));
    before.insert(before.end(), after.begin(), after.end());
    writer.row(before);
}

void writeOrdinal(int fromZero, TableWriter& writer) {
    writer.text(std::to_string(fromZero + 1));
}

void finishRow(const auto& numbers, TableWriter& writer) {
    for (const auto number : numbers) {
        writer.number(number);
    }
    writer.endRow();
}

void writeRowMasks(const Masks& masks, int row, int tableRow, bool withSteps, TableWriter& writer) {
    writeOrdinal(tableRow, writer);
    writer.text("all");
    writer.text("aggregate");
    writer.number(1.0F);
    finishRow(masks.aggregate.row(row), writer);
    for (int member = 0; withSteps && member < std::ssize(masks.members); ++member) {
        const Attention& attention = masks.members[member].attention;
        for (int step = 0; step < std::ssize(attention.masks); ++step) {
            writeOrdinal(tableRow, writer);
            writeOrdinal(member, writer);
            writeOrdinal(step, writer);
            writer.number(attention.stepWeights(row, step));
            finishRow(attention.masks[step].row(row), writer);
        }
    }
}

/// Computes a few pieces side by side and then writes them in order, so that memory stays bounded.
template <class Piece>
void stream(int rows, int pieceSize, const Message& stage, RunContext& context, FunctionRef<Piece(RowSpan)> compute,
            FunctionRef<void(const Piece&, int rowInPiece, int row)> write) {
    const Rows all = allRows(rows);
    std::vector<Piece> pieces(2 * threadCount());
    const int roundSize = static_cast<int>(pieces.size()) * pieceSize;
    for (int first = 0; first < rows; first += roundSize) {
        context.checkpoint();
        context.report(stage, static_cast<double>(first) / rows);
        const int count = std::min(roundSize, rows - first);
        parallelFor((count + pieceSize - 1) / pieceSize, [&](int piece) {
            const int offset = piece * pieceSize;
            pieces[piece] = compute(RowSpan(all).subspan(first + offset, std::min(pieceSize, count - offset)));
        });
        for (int row = 0; row < count; ++row) {
            write(pieces[row / pieceSize], row % pieceSize, first + row);
        }
    }
}

void requireTrees(const ExplainData& data) {
    if (!data.subject.hasTrees) {
        throw UsageError(Message::tr("%1 has no layers of oblivious trees.").with(data.model.name()));
    }
}

} // namespace

void writeMasks(const ExplainData& data, bool withSteps, TableWriter& writer, RunContext& context) {
    writeHeader(data, {"row", "member", "step", "weight"}, {}, writer);
    const MaskReader reader(data.subject);
    stream<Masks>(
        data.rows(), reader.rowsPerPiece(), reader.stage(), context,
        [&](RowSpan rows) { return reader.read(data.inputs, rows); },
        [&](const Masks& masks, int rowInPiece, int row) {
            writeRowMasks(masks, rowInPiece, data.tableRows[row], withSteps, writer);
        });
}

void writeImportance(const ExplainData& data, TableWriter& writer, RunContext& context) {
    const Importance importance = measureImportance(data.subject, data.inputs, allRows(data.rows()), context);
    const Eigen::VectorXd mean = importance.mean();
    writer.row(std::vector<std::string>{"column", "importance", "lowest", "highest"});
    for (const int column : largestFirst(mean)) {
        const auto members = importance.members.row(column);
        writer.text(data.table.column(column).name());
        finishRow(std::array{mean[column], members.minCoeff(), members.maxCoeff()}, writer);
    }
}

void writeContributions(const ExplainData& data, std::optional<int> chosenClass, int paths, TableWriter& writer,
                        RunContext& context) {
    writeHeader(data, {"row", "base", "output"}, {}, writer);
    const ShapleySampler sampler(data.subject, paths);
    stream<std::vector<RowContributions>>(
        data.rows(), sampler.rowsPerPiece(), Message::tr("Computing contributions"), context,
        [&](RowSpan rows) {
            return sampler.explain(data.inputs, rows, explainedOutputs(data.predictions, rows, chosenClass));
        },
        [&](const std::vector<RowContributions>& piece, int rowInPiece, int row) {
            const RowContributions& contributions = piece[rowInPiece];
            writeOrdinal(data.tableRows[row], writer);
            writer.number(contributions.base);
            writer.number(contributions.output);
            finishRow(contributions.values, writer);
        });
}

void writeChoices(const ExplainData& data, TableWriter& writer) {
    requireTrees(data);
    writeHeader(data, {"member", "layer", "level"}, {"earlier_layers"}, writer);
    for (int member = 0; member < data.subject.memberCount(); ++member) {
        const std::vector<TreeLayer> layers = data.subject.members[member]->treeLayers();
        for (int layer = 0; layer < std::ssize(layers); ++layer) {
            const Matrix choices = choicesByLevel(layers[layer]);
            for (int level = 0; level < choices.rows(); ++level) {
                writeOrdinal(member, writer);
                writeOrdinal(layer, writer);
                writeOrdinal(level, writer);
                finishRow(choices.row(level), writer);
            }
        }
    }
}

void writeLayers(const ExplainData& data, TableWriter& writer, RunContext& context) {
    requireTrees(data);
    writer.row(std::vector<std::string>{"member", "layer", "importance", "share"});
    for (int member = 0; member < data.subject.memberCount(); ++member) {
        context.checkpoint();
        const auto roles = analyseLayers(*data.subject.members[member], data.inputs, allRows(data.rows()));
        for (int layer = 0; layer < std::ssize(roles); ++layer) {
            writeOrdinal(member, writer);
            writeOrdinal(layer, writer);
            finishRow(std::array{roles[layer].importance, roles[layer].share}, writer);
        }
    }
}

} // namespace tabscope
