#include "engine/explain/mask_store.h"

#include "engine/core/parallel.h"
#include "engine/core/run_context.h"
#include "engine/explain/masks.h"

#include <algorithm>

namespace tabscope {

MaskStore::MaskStore(const Subject& subject, const Inputs& inputs, Rows rows, RunContext& context)
    : rows_(std::move(rows)), aggregate_(std::make_shared<RowMatrix>(std::ssize(rows_), subject.columns())) {
    for (int member = 0; member < subject.memberCount(); ++member) {
        weighted_.emplace_back(std::ssize(rows_), subject.columns());
    }
    const MaskReader reader(subject);
    forEachPiece(
        static_cast<int>(rows_.size()), reader.rowsPerPiece(), context, reader.stage(), [&](int first, int count) {
            const Masks masks = reader.read(inputs, RowSpan(rows_).subspan(first, count));
            aggregate_->middleRows(first, count) = masks.aggregate;
            for (std::size_t member = 0; member < weighted_.size(); ++member) {
                weighted_[member].middleRows(first, count) = masks.members[member].weighted.cast<Eigen::bfloat16>();
            }
        });
}

double MaskStore::rowsThatFit(const Subject& subject) {
    constexpr double budget = 600e6;
    int steps = 0;
    for (const Predictor* member : subject.members) {
        steps = std::max(steps, member->attentionSteps());
    }
    const auto bytesPerCell = (1 + steps) * sizeof(float) + subject.members.size() * sizeof(Eigen::bfloat16);
    return budget / static_cast<double>(bytesPerCell * subject.columns());
}

bool MaskStore::holds(RowSpan risingRows) const {
    return std::ranges::includes(rows_, risingRows);
}

Importance MaskStore::importance(RowSpan entries) const {
    Eigen::MatrixXd totals = Eigen::MatrixXd::Zero(aggregate_->cols(), std::ssize(weighted_));
    parallelFor(static_cast<int>(weighted_.size()), [&](int member) {
        for (const int entry : entries) {
            totals.col(member) += weighted_[member].row(entry).cast<float>().cast<double>();
        }
    });
    return Importance::fromTotals(std::move(totals), static_cast<int>(entries.size()));
}

StepStore::StepStore(const Subject& subject, int member, const Inputs& inputs, RowSpan rows, RunContext& context)
    : member_(member), weights_(std::ssize(rows), subject.members[member]->attentionSteps()) {
    for (Eigen::Index step = 0; step < weights_.cols(); ++step) {
        masks_.push_back(std::make_shared<RowMatrix>(std::ssize(rows), subject.columns()));
    }
    const MaskReader reader(subject);
    forEachPiece(static_cast<int>(rows.size()), reader.rowsPerPiece(), context, reader.stage(),
                 [&](int first, int count) {
                     const Attention attention = subject.members[member]->attention(inputs, rows.subspan(first, count));
                     weights_.middleRows(first, count) = attention.stepWeights;
                     for (std::size_t step = 0; step < masks_.size(); ++step) {
                         masks_[step]->middleRows(first, count) = attention.masks[step];
                     }
                 });
}

Eigen::MatrixXd StepStore::importanceByStep(RowSpan entries) const {
    Eigen::MatrixXd totals = Eigen::MatrixXd::Zero(masks_.front()->cols(), weights_.cols());
    parallelFor(static_cast<int>(masks_.size()), [&](int step) {
        for (const int entry : entries) {
            totals.col(step) += (weights_(entry, step) * masks_[step]->row(entry)).cast<double>();
        }
    });
    return totals.sum() > 0 ? Eigen::MatrixXd(totals / totals.sum()) : totals;
}

} // namespace tabscope
