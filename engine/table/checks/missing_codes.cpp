#include "engine/table/checks/missing_codes.h"

#include "engine/core/number_text.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tabscope {
namespace {

/// Runs of one digit (99, -999.9, 8888), their neighbours (9998, -999.25), -1, -9, and the limits of integer types.
bool looksLikeCode(double value) {
    constexpr double largestCode = 1e15;
    const double size = std::abs(value);
    if (value == -1 || value == -9 || value == -999.25 || value == -32768 || size == 32767 || size == 65535 ||
        size == 2147483647 || value == -2147483648.0) {
        return true;
    }
    if (size < 77 || size >= largestCode) {
        return false;
    }
    std::string digits = fixedText(size, 4);
    digits.erase(digits.find_last_not_of('0') + 1);
    std::erase(digits, '.');
    const char digit = digits.front();
    if (digit == '9' && digits.size() > 2 && digits.back() >= '7') {
        digits.back() = '9';
    }
    return digit >= '7' && digits.find_first_not_of(digit) == std::string::npos;
}

/// As prices do: 49, 4.99.
bool endsInNine(double value) {
    const double cents = std::round(100 * std::abs(value));
    return std::fmod(cents, 10) == 9 || std::fmod(cents, 1000) == 900;
}

/// The values that do not look like codes.
struct OrdinaryValues {
    double lowest = INFINITY;
    double highest = -INFINITY;
    bool allWhole = true;
    int count = 0;
    int endingInNine = 0;

    void add(double value) {
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
        allWhole = allWhole && value == std::floor(value);
        ++count;
        endingInNine += endsInNine(value) ? 1 : 0;
    }
};

bool liesApart(double code, int rows, const OrdinaryValues& others) {
    constexpr double rangesToLoneCode = 10;
    if (code == -1) { // It may also be the end of a scale of whole numbers: -1, 0, 1, 2.
        return rows > 1 && others.lowest >= 0 && (!others.allWhole || others.lowest > 1 || others.highest > 50);
    }
    if (code < 0 && others.lowest >= 0) {
        return rows > 1 || code < -9;
    }
    if (others.endingInNine > others.count / 2) {
        return false;
    }
    // One real value may lie far out in a long tail, but hardly the same one twice.
    const double distance = std::max(others.lowest - code, code - others.highest);
    return distance > (rows > 1 ? 1 : rangesToLoneCode) * (others.highest - others.lowest);
}

} // namespace

std::vector<double> findMissingCodes(std::span<const double> values) {
    std::map<double, int> candidates;
    OrdinaryValues others;
    for (const double value : values) {
        if (std::isnan(value)) {
            continue;
        }
        if (looksLikeCode(value)) {
            ++candidates[value];
        } else {
            others.add(value);
        }
    }
    std::vector<double> codes;
    for (const auto& [code, rows] : candidates) {
        if (others.lowest < others.highest && liesApart(code, rows, others)) {
            codes.push_back(code);
        }
    }
    return codes;
}

} // namespace tabscope
