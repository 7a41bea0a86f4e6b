#include "engine/formats/samples.h"

#include "engine/core/random.h"
#include "engine/table/values/numbers.h"

#include <array>
#include <cmath>

namespace tabscope {
namespace {

constexpr std::string_view penguins =
#include "penguins.inc"
    ;

constexpr int syntheticInputs = 11;
using SyntheticRow = std::array<double, syntheticInputs>;

/// Each table follows one rule, or one of two by the sign of x11.
enum class Rule { Product, Sphere, Additive };

Rule ruleOf(int number, double x11) {
    using enum Rule;
    static constexpr std::array<std::array<Rule, 2>, 6> rules{{{Product, Product},
                                                               {Sphere, Sphere},
                                                               {Additive, Additive},
                                                               {Product, Sphere},
                                                               {Product, Additive},
                                                               {Sphere, Additive}}};
    return rules.at(number - 1)[x11 < 0 ? 0 : 1];
}

/// The log odds against class 1.
double logOdds(Rule rule, const SyntheticRow& x) {
    if (rule == Rule::Product) {
        return x[0] * x[1];
    }
    if (rule == Rule::Sphere) {
        return x[2] * x[2] + x[3] * x[3] + x[4] * x[4] + x[5] * x[5] - 4;
    }
    return -10 * std::sin(0.2 * x[6]) + std::abs(x[7]) + x[8] + std::exp(-x[9]) - 2.4;
}

} // namespace

std::span<const Sample> samples() {
    static const std::array<Sample, 2> all{
        {{"penguins", Message::tr("Penguins"),
          Message::tr("Tell three species apart by their measurements. 344 birds, from Kristen Gorman and Palmer "
                      "Station Antarctica LTER."),
          "species"},
         {"syn4", Message::tr("Syn4"),
          Message::tr("Generated rows whose right masks are known: x1 and x2 matter where x11 is negative, and x3 to "
                      "x6 elsewhere."),
          "y"}}};
    return all;
}

TableSource sampleSource(std::string_view key) {
    if (key == "penguins") {
        return TableSource::memory("penguins.csv", std::string(penguins));
    }
    if (key == "syn4") {
        return syntheticSource(4, 10'000, 1);
    }
    throw UsageError(Message::tr("There is no sample called “%1”.").with(key));
}

TableSource syntheticSource(int number, int rows, std::uint64_t seed) {
    std::string text = "x1,x2,x3,x4,x5,x6,x7,x8,x9,x10,x11,y\n";
    Random random(seed);
    for (int row = 0; row < rows; ++row) {
        SyntheticRow x;
        for (double& value : x) {
            value = std::round(random.normal() * 1e4) / 1e4;
            text += formatNumber(value) + ',';
        }
        const double chance = 1 / (1 + std::exp(logOdds(ruleOf(number, x.back()), x)));
        text += random.uniform() < chance ? "1\n" : "0\n";
    }
    return TableSource::memory("syn" + std::to_string(number) + ".csv", std::move(text));
}

std::vector<int> syntheticRelevantColumns(int number, double x11) {
    const Rule rule = ruleOf(number, x11);
    std::vector<int> columns = rule == Rule::Product  ? std::vector{0, 1}
                               : rule == Rule::Sphere ? std::vector{2, 3, 4, 5}
                                                      : std::vector{6, 7, 8, 9};
    if (number > 3) {
        columns.push_back(syntheticInputs - 1);
    }
    return columns;
}

} // namespace tabscope
