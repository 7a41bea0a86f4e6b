#include "engine/learners/lbfgs.h"

#include <deque>
#include <ranges>

namespace tabscope {
namespace {

float dot(const Matrix& left, const Matrix& right) {
    return left.cwiseProduct(right).sum();
}

struct Step {
    Matrix move;
    Matrix gradientChange;
    float curvature = 0; ///< The product of the two.
    float share = 0;     ///< Scratch for the two loops.
};

Matrix descentDirection(const Matrix& gradient, std::deque<Step>& newestFirst, Preconditioner precondition) {
    Matrix direction = -gradient;
    for (Step& step : newestFirst) {
        step.share = dot(step.move, direction) / step.curvature;
        direction -= step.share * step.gradientChange;
    }
    precondition(direction);
    if (!newestFirst.empty()) {
        const Step& newest = newestFirst.front();
        Matrix scaled = newest.gradientChange;
        precondition(scaled);
        direction *= newest.curvature / dot(newest.gradientChange, scaled);
    }
    for (const Step& step : std::views::reverse(newestFirst)) {
        direction += (step.share - dot(step.gradientChange, direction) / step.curvature) * step.move;
    }
    return direction;
}

} // namespace

void minimise(SmoothFunction function, Preconditioner precondition, Matrix& point, int mostEvaluations) {
    constexpr std::size_t remembered = 6;
    constexpr double sufficientShare = 1e-4; // Of the fall that the slope promises.
    constexpr double tolerance = 1e-4;

    Matrix gradient;
    Matrix nextGradient;
    double value = function(point, gradient);
    std::deque<Step> history;
    Matrix move = descentDirection(gradient, history, precondition);
    for (int evaluation = 1; evaluation < mostEvaluations; ++evaluation) {
        const double promised = -dot(move, gradient);
        if (!(promised > tolerance * value)) {
            return;
        }
        const double nextValue = function(point + move, nextGradient);
        if (!(nextValue <= value - sufficientShare * promised)) {
            move *= 0.3F;
            continue;
        }
        point += move;
        value = nextValue;
        Step step{.move = std::move(move), .gradientChange = nextGradient - gradient};
        step.curvature = dot(step.move, step.gradientChange);
        if (step.curvature > 0) {
            history.push_front(std::move(step));
            history.resize(std::min(history.size(), remembered));
        }
        gradient.swap(nextGradient);
        move = descentDirection(gradient, history, precondition);
    }
}

} // namespace tabscope
