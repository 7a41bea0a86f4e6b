#include "engine/explain/trust.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace tabscope {
namespace {

double rounded(double value, double unitsInOne) {
    return std::round(value * unitsInOne) / unitsInOne + 0.0; // Adding zero turns -0 into 0.
}

/// Of the shares themselves. Ranks would give the arbitrary order of unused columns as much say as the top of the list.
double correlation(const Eigen::VectorXd& a, const Eigen::VectorXd& b) {
    const Eigen::VectorXd centredA = a.array() - a.mean();
    const Eigen::VectorXd centredB = b.array() - b.mean();
    const double scale = centredA.norm() * centredB.norm();
    return scale > 0 ? centredA.dot(centredB) / scale : 0;
}

struct Grading {
    double pass;
    double doubt;
    std::array<Message, 3> sentences; ///< In the order of CheckOutcome.
};

TrustCheck grade(CheckKind kind, double value, double shown, const Grading& grading) {
    const CheckOutcome outcome = value >= grading.pass    ? CheckOutcome::Passed
                                 : value >= grading.doubt ? CheckOutcome::Doubtful
                                                          : CheckOutcome::Failed;
    return {kind, outcome, value, grading.sentences.at(static_cast<int>(outcome)).with(shown)};
}

TrustCheck notChecked(CheckKind kind, Message why) {
    return {.kind = kind, .sentence = std::move(why)};
}

constexpr int fewestColumnsToRank = 3;

Message tooFewColumns() {
    return Message::tr("The model has too few columns to rank.");
}

} // namespace

Message TrustCheck::question() const {
    return std::array{Message::tr("Does the model beat a constant guess, and keep up with the other baselines?"),
                      Message::tr("Do the ensemble's members rank the columns alike?"),
                      Message::tr("Does the ranking agree with permutation importance?"),
                      Message::tr("Does hiding a row's top columns move its prediction more than hiding random ones?")}
        .at(static_cast<int>(kind));
}

TrustCheck checkBaseline(std::span<const Verdict> comparisons) {
    using Outcome = Verdict::Outcome;
    const Verdict verdict = overallVerdict(comparisons);
    const Verdict& constant = comparisons.front();
    if (verdict.outcome == Outcome::TooFewRows) {
        return notChecked(CheckKind::Baseline, verdict.sentence);
    }
    const double gain = constant.rivalLoss > 0 ? 1 - constant.modelLoss / constant.rivalLoss : 0;
    if (verdict.outcome != Outcome::ModelWins && constant.outcome != Outcome::ModelWins) {
        return {CheckKind::Baseline, CheckOutcome::Failed, gain, constant.sentence};
    }
    const CheckOutcome outcome =
        verdict.outcome == Outcome::BaselineWins ? CheckOutcome::Doubtful : CheckOutcome::Passed;
    return {CheckKind::Baseline, outcome, gain, verdict.sentence};
}

TrustCheck checkMembers(const Importance& importance) {
    const auto members = importance.members.cols();
    if (members < 2) {
        return notChecked(CheckKind::Members, Message::tr("The model has one member. Train several to compare them."));
    }
    if (importance.members.rows() < fewestColumnsToRank) {
        return notChecked(CheckKind::Members, tooFewColumns());
    }
    double sum = 0;
    for (Eigen::Index first = 0; first < members; ++first) {
        for (Eigen::Index second = 0; second < first; ++second) {
            sum += correlation(importance.members.col(first), importance.members.col(second));
        }
    }
    const double mean = 2 * sum / static_cast<double>(members * (members - 1));
    return grade(
        CheckKind::Members, mean, rounded(mean, 100),
        {0.7,
         0.4,
         {Message::tr("The members agree on which columns matter: their importances have a correlation of %1."),
          Message::tr("The members agree only in part: their importances have a correlation of %1."),
          Message::tr("The members disagree on which columns matter: their importances have a correlation of %1.")}});
}

Eigen::VectorXd permutationShares(const Eigen::VectorXd& permutation) {
    const Eigen::VectorXd roots = permutation.cwiseMax(0).cwiseSqrt();
    return roots.sum() > 0 ? Eigen::VectorXd(roots / roots.sum()) : roots;
}

TrustCheck checkPermutation(const Importance& importance, const Eigen::VectorXd& permutation) {
    if (permutation.size() == 0) {
        return notChecked(CheckKind::Permutation,
                          Message::tr("Permutation importance needs rows with a known target."));
    }
    if (permutation.size() < fewestColumnsToRank) {
        return notChecked(CheckKind::Permutation, tooFewColumns());
    }
    const double value = correlation(importance.mean(), permutationShares(permutation));
    return grade(CheckKind::Permutation, value, rounded(value, 100),
                 {0.7,
                  0.4,
                  {Message::tr("The top columns are those whose shuffling hurts most: the correlation is %1."),
                   Message::tr("Shuffling the columns gives a somewhat different ranking: the correlation is %1."),
                   Message::tr("Shuffling the columns gives another ranking: the correlation is %1.")}});
}

TrustCheck checkHiding(const HidingCurve& curve) {
    if (curve.hidden.empty()) {
        return notChecked(CheckKind::Hiding, tooFewColumns());
    }
    const double random = std::accumulate(curve.random.begin(), curve.random.end(), 0.0);
    if (random <= 0) {
        return {CheckKind::Hiding, CheckOutcome::Failed, {}, Message::tr("No column moves the prediction at all.")};
    }
    const double ratio = std::accumulate(curve.top.begin(), curve.top.end(), 0.0) / random;
    return grade(
        CheckKind::Hiding, ratio, rounded(ratio, 10),
        {1.3,
         1.1,
         {Message::tr("Hiding a row's top columns moves its prediction %1 times as far as hiding random ones."),
          Message::tr("Hiding a row's top columns moves its prediction only %1 times as far as hiding random "
                      "ones."),
          Message::tr("A row's top columns matter no more than random ones: hiding them moves its prediction "
                      "%1 times as far.")}});
}

TrustLevel TrustReport::level() const {
    const auto count = [&](CheckOutcome outcome) { return std::ranges::count(checks, outcome, &TrustCheck::outcome); };
    const CheckOutcome baseline = checks.front().outcome;
    if (baseline == CheckOutcome::Failed || count(CheckOutcome::Failed) >= 2) {
        return TrustLevel::Untrustworthy;
    }
    const bool clean = baseline == CheckOutcome::Passed && count(CheckOutcome::Passed) >= 3 &&
                       count(CheckOutcome::Doubtful) + count(CheckOutcome::Failed) == 0;
    return clean ? TrustLevel::Trustworthy : TrustLevel::Doubtful;
}

Message TrustReport::sentence() const {
    if (checks.front().outcome == CheckOutcome::Failed) {
        return Message::tr("Untrustworthy: the model has not shown that it learned anything, so its explanations "
                           "describe noise.");
    }
    return std::array{Message::tr("Trustworthy: the explanations pass every check that could be made."),
                      Message::tr("Use with care: some checks did not pass, or could not be made."),
                      Message::tr("Untrustworthy: the explanations fail several checks.")}
        .at(static_cast<int>(level()));
}

} // namespace tabscope
